wants_string: "是{found}，应为文本\n请写成带引号的文本"
wants_array: "是{found}，应为列表\n请放进方括号"
wants_object: "是{found}，应为对象\n请把各字段放进花括号；字段见 `persona-eval validate --schema`"
wants_number: "是{found}，应为数字\n请写 1 到 10 的数字，不加引号"
unknown_type: "是 {found}\n他人请写 \"persona\"，自己请写 \"self\""
empty_trait: "是空的\n请描述这条特征，或删去这一项"
out_of_range: "是 {found}\n请写 1 到 10 的数字"
missing: "缺失\n请添加 \"{name}\"；内容见 `persona-eval validate --schema`"
misspelt: "缺失\n请把 {found} 改名为 \"{name}\""
no_text: "不会被读取\n请把文字放在 \"trait\"、\"phrase\" 或 \"meme\" 下"
misplaced: "不会被读取\n请移到 {name} 里"
doubled: "不会被读取\n请并入 \"{name}\""
mistyped: "不会被读取\n是不是想写 \"{name}\"？"
no_evidence: "没有证据：{total} 条特征中只有 {backed} 条有，不足 {percent}%\n请用本人原话为这些条目补上 \"evidence\"：{places}"
no_habits: "既没有 avg_length，也没有 signature_phrases\n请至少补上一项"
unfilled: "缺失或为空\n请补上；内容见 `persona-eval validate --schema`"
overlap: "禁止的正是 {name} 要求的\n请只留一条，或写明各自何时适用"

error: 错误
warning: 警告
valid: "{path} 有效"
invalid: "{path} 无效"
tally: "（{errors} 个错误，{warnings} 个警告）"
cannot_score: 结构修正之前无法评分，请从 {pointer} 改起
read_as: "{name}，识别为{form}。模型扮演时读的是 {played}。"
layout_forge: " forge 的 JSON"
layout_forge-markdown: " forge 的 Markdown"
layout_layered: 分层人设技能
layout_nuwa: 女娲技能
layout_soul: " SOUL.md"
layout_prompt: 系统提示词
layout_card: 角色卡
layout_eliza: " elizaOS 角色"
offline: "离线检查：{kinds}"
judge: "有评审模型时才检查：{kinds}"
unchecked: "没有读到规则，不检查：{kinds}"
between: 、
of_length: 消息长度
of_style: 标点与表情
of_phrases: 口头禅
of_scenes: 场景
of_examples: 与示例对话的相似度
of_banned_words: 禁用词
of_boundaries: 边界
of_will: 固有特征
of_facts: 事实
of_values: 价值观
reading: "自由描述要由模型读过才会成为规则：persona-eval rules {path} --model claude"
