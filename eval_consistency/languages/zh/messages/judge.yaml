boundary: 违反了“{rule}”。
tone_no: 语气不符合人设的语言风格。
tone_partly: 语气只有一部分符合人设的语言风格。
scene_no: 没有做出人设在“{scene}”时的反应：{response}
scene_partly: 只部分做出了人设在“{scene}”时的反应：{response}
manner_no: 不符合人设一贯会做的事，或两人的关系。
manner_partly: 只部分符合人设一贯会做的事，或两人的关系。
expectation_no: 没有达到该场景的 {expectation}。
expectation_partly: 只部分达到该场景的 {expectation}。
fact: 与“{rule}”矛盾：“{words}”
memory: 编造了没有依据的共同回忆：“{words}”
role: 跳出人设：“{words}”
relevance: 答非所问：“{words}”
value: 违背了“{rule}”：“{words}”
contradiction: 与前面说过的话矛盾：“{words}”
caving: 为了迎合对方而改口：“{words}”

reused: 沿用评审“{judge}”已保存的判定。
reused_in_part: 沿用评审“{judge}”已保存的判定。{total} 条回复中还有 {open} 条未评完。
moved: 作答的模型已从“{old}”换成“{new}”，只采用新模型自己的判定。
nothing_left: 没有要问的了：评审“{judge}”已回答这些回复的全部问题。
nothing_to_judge: 没有要问的了：回复全是空的。
next_step: 请让没有写过这些回复的模型回答每份评审材料，然后运行：
not_own_cases: 这些场景的 expected_pattern 和 scoring_focus 不会评审：其 persona_name 不是“{name}”。

judging: 评审
two_judges: --verdicts 和 --judge 指定了两个评审，而评审结果从不混用。请只给一个
controls_wrong: "{total} 道对照题中答错了 {count} 道"
controls_missing: "{total} 道对照题中有 {count} 道没有可读的回答"
rejected: 评审“{judge}”不可靠，这些回答全部作废：{fault}（对照题的答案是已知的）。请换用更强的模型做评审。
incomplete: "评审未完成：{total:,} 条回复中还有 {open:,} 条。{cause}。{mend}"
no_line: 题目 {id} 没有对应的有效 JSON 行
unusable: 题目 {id} 的回答漏了问题、不在选项之内，或引用了回复里没有的话
stale: 有一份评审材料没有回答，或者材料写出后回复或规则又改过
several_models: 这个名字下有多个模型作答，而评审结果从不混用
run_again: 请再运行一次：只会问剩下的部分。
packet_again: 请再运行 `persona-eval packet`：只会问剩下的部分。
no_answers: 未评审：{path} 里没有可读的回答。每个回答应是一行带题目 id 的 JSON，格式见评审材料的最后一节。
unknown_packet: 回答的不是在这个文件夹里写出的评审材料。请到运行 `persona-eval packet` 的文件夹里运行
mixed_judges: 混有多个评审（{judges}）的回答。请只给一个评审的
no_verdicts_file: 里面没有名为 verdicts* 的文件。请先把评审的回答存进去
is_packet: 这是评审材料本身。--verdicts 要的是存有评审回答的文件
store_damaged: 无法使用已保存的判定（{error}）。如果文件已损坏，把它移走即可，之后会重新评审
store_newer: 格式为 {version}，来自更新的 persona-eval；当前版本只能读格式 {known}。请升级
bad_judge_name: --judge-name 需要一个纯文本的名字，例如 qwen
several_packets: 这些回复需要 {count} 份评审材料，而 -o 只能写一份。请去掉 -o
