# Errors and notices that all commands share.
error: "错误：{message}"
warning: "注意：{message}"
at: "{path}：{message}"
at_line: "{path} 第 {line} 行：{message}"
interrupted: 已中断。
scoring: 正在评分

# Options
speaker_needs_reference: "--speaker 用来指定真实聊天记录里的人，请同时给出 --reference CHAT"
no_such_dimension: "没有 {name} 这个维度。可用的有：{names}"
mark_out_of_range: "{text} 不在 0-{top:g} 之内"
nothing_to_check: "对这些回复，人设里没有程序能直接检查的内容，需要先让模型解读一次：persona-eval rules {persona} --model claude。也可以补上示例对话或明确的习惯（如“每条 5-15 字”“不用句号”），或用 --reference 给出本人的真实消息。"
too_few_conversations: "只有 {count} 段对话。请给 --conversation 一个更小的数"
too_many_turns: "人设的发言超过了 {limit:,} 轮，这是 drift 的上限。请用 --conversation 选一段，或把文件拆开"
demo_file_exists: 这个文件已经存在，所以什么也没有复制。请给 --copy 一个新文件夹。

# Output
overwrites_input: 是这条命令的输入，-o 会覆盖它。请换一个文件名
overwrites_persona: 是人设文件，-o 会覆盖它。请换一个文件名
output_closed: 标准输出已关闭。请用 -o 指定文件。
cannot_write: "无法写入（{reason}）。请给 -o 一个文件，它所在的文件夹要存在且可写。"

# Saved runs
not_saved: "本次结果没有保存：{folder}：{reason}。加上 --no-save 就不会尝试保存。"
skipped: "已跳过 {error}"
newer_run: "这条记录的格式是 {version}，比当前版本能读的新。请升级 persona-eval。"
damaged_run: "已损坏，或者不是评分记录（{reason}）。`history --export` 可以把记录导出成文件"
several_runs: "有 {count} 条记录的编号以 {start} 开头，如 {ids}。请多输入几位。"
no_such_run: 没有这个文件，当前文件夹里也没有这个编号的记录。`persona-eval history` 会列出所有记录。
no_runs: 当前文件夹里还没有记录。`persona-eval score` 和 `run` 会把记录保存在运行它们的文件夹里。
no_runs_of: "当前文件夹里没有 {persona} 的记录。`persona-eval score` 和 `run` 会把记录保存在运行它们的文件夹里。"
one_run: "{persona} 只有一条记录（{id}）。请在修改后再评一次。要和别的文件的记录比较，请给出 `persona-eval history` 里的两个编号。"
no_later_run: "当前文件夹里没有 {persona} 的记录可以和 {old} 比较。请先评一次；如果人设挪了位置或改了名字，请加上 --persona FILE。"
both_runs_named: OLD 和 NEW 已经指定了两条记录，请去掉 --persona。
nothing_shared: "记录 {old} 和 {new} 没有共同的场景，无法比较。两次都要回答同样的消息，并用同样的 id 和 --cases。"
