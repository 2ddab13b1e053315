better: 变好
worse: 变差
within_noise: 在误差范围内
style_only: "{headline}（只看风格，语义未评审）"
one_judged: "{headline}（只看风格，语义未比较）"
partly_judged: "{headline}（语义只评审了一部分）"
incomplete: "不完整：基线的 {count:,} 个场景中有 {missing:,} 个没有回复"
run_of_scenarios: "记录 {id}（{score:.1f}）"
run_of_replay: "回放 {id}（{score:.1f}）"
run_of_improve: "improve 试演 {id}（{score:.1f}）"
written_to: "{verdict} · 已写入 {path}"
figure: "同口径 {difference:+.1f} 分（95% 区间 {low:+.1f} 至 {high:+.1f}）"
figure_only: "同口径 {difference:+.1f} 分"

# Why
trial: 试演是 improve 试验修改时留下的记录，不能说明修改已经应用。要检验现在的人设，请重新 run 或 replay。
answer_the_rest: "有回复的场景：{verdict}。请补齐其余的回复；如果是有意去掉的，请重新导出基线。"
newly_fails: 按同样的规则，旧的回复能通过，新的不能。
more_replies_fail: "低于 {mark:.0f} 分的回复比之前多，超出了偶然的范围。"
unchecked_edits: "对 {fields} 的修改没有被检查，因为只有评审能按它衡量两次的回复：请加上 --judge {judge}。"
same_replies: 两次的回复相同。要检验修改的效果，请让模型重新作答。
same_answers: 模型重新作答了，回复与之前相同。
only_played_edited: "交给模型扮演的内容变了（{played}）。规则来自 {persona}，它没有变，所以新规则也要写进它才算数。"
edit_not_played: "{persona} 改了，但交给模型扮演的内容没有变（{played}），所以这次修改不会影响回复。"
too_few: 回复太少，无法排除偶然。
too_small: "即使有差别，也不到 {smallest:.0f} 分，不必在意。"
samples: "两次都给每个场景约 {count:,} 条回复，就能下结论（persona-eval run --samples {count}）。"
samples_unpaired: "两次各有约 {count:,} 条回复，就能下结论。"
held_back: 平均分提高了，但这样越过底线的结果不算变好。

# Boundaries
newly_broken: "新越过的底线：{rule}"
broken_more: "越过的回复比之前更多：{rule}"
still_broken: "按新规则，两次都越过了：{rule}"
mended: "不再越过：{rule}"
broken_elsewhere: "在旧记录无从对照之处越过了：{rule}"
excused: "新回复越过了这次修改去掉的底线：{rule}"
stay_in_role: 不跳出角色
breaker: "{id}：“{quote}”"
breakers: "{id}：“{quote}”，另有 {more:,} 条"
a_reply: 一条回复

# What was compared
scenarios_differ: "只比较两次共有的 {shared:,} 个场景。旧记录独有 {old:,} 个，新记录独有 {new:,} 个。"
unpaired: 没有场景的回复合为一组比较。加上 id 能看出更小的变化。
judges_differ: "两次的评审不同（先是 {old}，后是 {new}），部分差别可能来自评审。"
questions_differ: 只计入两次都经过评审的问题。
rescored: 保存的分数出自另一个评分版本，所以回复已重新评分。
other_persona: "这两条记录属于不同的人设，都按 {new} 的规则评分。"
repeated: 最近一次重跑没有任何变化，只保存了一份，所以这里是在它之前的那次变化。

# Tables
causes: 分数为什么变了
cause: 原因
replies_changed: 回复变了
rules_changed: 规则或评审变了
sampling_changed: 场景或样本数不同
dimensions: 各维度（满分 20，按新规则）
dimension: 维度
scenarios: 变化明显的场景（按新规则）
scenario: 场景
no_scenario: （无场景）
left_out: "另有 {count:,} 个，--format json 会全部列出。"
old: 旧
new: 新
change: 变化

# History
history_id: 记录
history_saved: 时间
history_count: 回复数
history_score: 分数
history_trend: 趋势
history_replies: 变化
history_rules: 规则
history_verdict: 结论
history_better: 变好
history_worse: 变差
history_within_noise: 误差内
history_unshared: 无法比较
history_legend: "“变化”来自回复，“规则”来自人设的修改或评审的更换。“趋势”把每条记录换算到最后一条的口径。! 表示未通过。"
history_legend_unshared: “无法比较”表示它与上一条记录没有共同的场景。
history_left_out: "共 {count:,} 条记录，这里是最近 {shown:,} 条；用 --limit 查看更多。"
history_empty: 当前文件夹里还没有记录。persona-eval score 和 persona-eval run 会保存记录。
history_empty_for: "当前文件夹里没有 {persona} 的记录。"

# Replays.
replay_not_judged: 回放只按分数比较。请去掉 --judge。
more_exchanges: 用更大的 --exchanges 回放，才看得出更小的变化。
veiled: 导出的回放不含原来的用词，所以两次都只按长度、标点和习惯比较。
