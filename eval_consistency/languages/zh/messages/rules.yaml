title: "{persona}：语言 {code}，从证据中找到 {count} 条原话"
between: "{low:g}-{high:g} {unit}"
exactly: "{low:g} {unit}"
at_least: "至少 {low:g} {unit}"
at_most: "最多 {high:g} {unit}"
per_bubble: "单条 {amount}"
per_turn: "每轮 {amount}"
never: "{trait}：从不"
up_to: "{trait}：最多 {high:.0%} 的回复"
from: "{trait}：至少 {low:.0%} 的回复"
share: "{trait}：{low:.0%}-{high:.0%} 的回复"
read_by: "标有［模型］的规则由 {model} 解读，其余由代码解读。"
read_by_code: "由代码解读，只读直白的说法。要让模型解读其余部分，请加上 `--model claude`。"
by_model: "{rule}［模型］"
overruled: "与原话不符，已弃用：{about}"
signature: "口头禅“{phrase}”"
occasional: "“{phrase}”：用了算数，不用不扣分"
phrase_rate: "{low:.0%}-{high:.0%} 的回复带口头禅"
prescribed: "可以重复：{text}"
situations: "场景：{names}"
banned: "绝不说：{words}"
judged: "由评审检查：{text}"
may_say_ai: 可以自称 AI
may_narrate: 可以写动作描写
may_write_user: 可以替用户写台词
unread: "没能读懂：{text}"
empty: 没有可对照的内容
how_to_correct: "如需纠正：运行 `persona-eval rules PERSONA -o rules.yaml`，修改该文件，再用 `--rules rules.yaml` 评分。"
comma: "、"
trait: "{trait}"
unit: "{unit}"
situation: "{situation}"
reading: 解读人设
kept_reading: 沿用已保存的人设解读（{model}）。
stale_reading: "沿用已保存的人设解读（{model}）。{count} 段中有 {stale} 段已改动或尚未解读；可运行 `persona-eval rules PERSONA --model MODEL` 补读。"
damaged_reading: 无法使用这份已保存的解读（{error}）。删除该文件即可继续
answer_not_json: 不是所要求的 JSON 对象（{error}）
answer_faulty: "{count} 条规则中有 {faulty} 条格式有误，或引用了人设里没有的话"
left_out: "模型给出的 {count} 条规则中略去了 {faulty} 条：格式有误，或引用了人设里没有的话。"
not_read: "{model} 没能解读人设，未保存任何内容：{reason}"
more_to_read: 人设太长，一次读不完。再运行一次即可解读其余部分。
model_with_rules: --rules 本身就是一份解读。--model 和 --rules 只能用一个
exists: 已存在，里面可能有你的修改。请换个文件名，或加上 --force
not_rules: 不是规则文件。可用 `persona-eval rules PERSONA -o FILE` 生成一份再修改
other_format: 的格式是 {version}，不是 {format}。请升级 persona-eval
bad_field: "字段有误（{error}）。请修正；也可用 `persona-eval rules PERSONA -o FILE` 重新生成"
low_above_high: "{field}：low 大于 high。请对调"
unknown_name: "{field}：不认识 {name}。可用的有：{known}"
bad_phrase: 短语 {phrase} 为空或太长。请修改或删除
other_persona: 是为 {its} 写的，不是 {name}。可用 `persona-eval rules PERSONA -o FILE` 生成一份再修改
changed_since: "{path} 写出之后 {persona} 有改动；这些改动不计入评分。"
