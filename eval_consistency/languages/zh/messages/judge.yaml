boundary: 违反了“{rule}”。
tone_no: 语气不符合角色的语言风格。
tone_partly: 语气只有一部分符合角色的语言风格。
scene_no: 没有做出角色在“{scene}”时的反应：{response}
scene_partly: 只部分做出了角色在“{scene}”时的反应：{response}
manner_no: 不符合角色一贯会做的事，或两人的关系。
manner_partly: 只部分符合角色一贯会做的事，或两人的关系。
expectation_no: 没有达到该场景的 {expectation}。
expectation_partly: 只部分达到该场景的 {expectation}。

reused: 沿用评审“{judge}”已保存的判定。
reused_in_part: 沿用评审“{judge}”已保存的判定。{total} 条回复中还有 {open} 条未评完。
moved: 作答的模型已从“{old}”换成“{new}”，只采用新模型自己的判定。
nothing_left: 没有要问的了：评审“{judge}”已回答这些回复的全部问题。
nothing_to_judge: 没有要问的了：角色没有可供评审核对的边界、语言风格或行为。
next_step: 请让没有写过这些回复的模型回答每份评审材料，然后运行：
not_own_cases: 这些场景的 expected_pattern 和 scoring_focus 不会评审：其 persona_name 不是“{name}”。
