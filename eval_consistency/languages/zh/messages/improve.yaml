# Before and during the calls.
chat_or_cases: --speaker 需要同时给出 CHAT；--cases 只在没有 CHAT 时使用。
few_scenarios: "场景要分成三份，所以至少需要 {needed} 个。请再加一些，或者去掉 --cases"
budget: "预算：最多 {rounds} 轮、{calls} 次调用（不含重试）。回复数：{first} 条用于修改，{second} 条用于挑选，{last} 条用于最终结论。人设最多增加 {growth:,} 个字符。"
start: "开始修改前，挑选集上的得分：{score:.1f}"
start_measured: "第一轮之前，挑选集上的得分：原样 {score:.1f}，加入测得的习惯和真实对话后 {measured:.1f}。"
round: "第 {number} 轮：{score:.1f}；此前最好是 {best:.1f}。"
stopping: "第 {number} 轮没有带来提升，不再继续。"
editing: 提出修改
vetting: 检查修改
language: Chinese
no_edits: 里面没有带 id 的 JSON 行
not_vetted: 有修改没得到答复，或者放过了一条已知有问题的修改
refused: "对 {field} 的修改未被采用：{why}。"
denial: 它谈到了是不是 AI 或真人
answer: 它含有用来测试扮演者的答案
quote: 它引用的话既不在聊天里，也不在人设里
boundary: 它放松了底线
fact: 它加入了没有依据的事实
looser: 它放宽了规则

# The report.
title: "{name}：修改前后"
before: 修改前
after: 修改后
better: "修改有效（{difference:+.1f}）"
worse: "修改反而更差（{difference:+.1f}），因此不提供"
within_noise: "没有看到提升（{difference:+.1f}）"
nothing_helped: 没有看到提升：没有哪个修改比现在的人设更好
by_hand: "`replay`（没有聊天记录时用 `run`）会列出哪里不像，可以据此自己修改。"
measured_on: "结果来自修改时没见过的 {count} 条回复，评分标准在第一次修改前就已固定。"
tally: "盲评：修改后更接近真实回复 {wins} 次，修改前更接近 {losses} 次，平局 {ties} 次。"
replies: 逐条对照
changes: 改了什么，为什么
reason: "{reason}"
apply: "人设还没有改动。应用这些修改（会保留备份）：persona-eval fix {persona}"
unsaved: 人设没有改动；这些修改没有保存，所以 `fix` 无法应用。
