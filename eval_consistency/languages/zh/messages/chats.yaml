nothing_typed: 没有打字发出的消息，只有通知、附件或开场白。请导出更长的一段聊天
one_side: 只有一方的消息：此人没有回复过任何人。请导出含双方消息的聊天记录。只有一方的记录可用于 `score --reference`
no_such_speaker: 没有 {name} 的消息。--speaker 可以是 {names}
no_model: 没有人设的回复。--speaker 可以是 {names}
several_speakers: 这里有多个人发言。请用 --speaker 选择：{names}
one_message: '{name}（1 条）'
messages: '{name}（{count} 条）'
empty: 文件是空的
unknown_layout: |-
  不是已知格式的聊天记录。请从微信、QQ、WhatsApp、Telegram、LINE、Discord 或 Messenger 导出为 txt、csv 或 JSON，或每行写一条消息：
    阿杰：晚上吃什么
    小美：都行
  也可以用 JSON 列表，或列名相同的 csv：[{{"sender": "小美", "text": "都行"}}]
misfit: 不符合这份聊天记录的格式：{problem}。请修改或删掉它，或重新导出
no_sender: 没有发送人
no_role: 没有 "role" 或 "from"
not_a_time: '{field} 是 {value}，既不是秒数，也不是 2026-03-01 10:00 这样的日期时间'
half_line: 最后一行只写了一半，已略去。
endless_message: 这条消息超过了上限 {limit:,} 行。格式是否从这里变了？请拆分文件
no_role_play: 这份 Claude Code 记录里没有角色扮演：/use-persona 之后没有对话
broken_archive: 无法解压（{problem}）。请自行解压，再指定其中的聊天文件
which_in_archive: 看不出哪个文件是聊天记录（现有：{names}）。请解压后指定聊天文件
unknown_type: '{value} 不是已知的消息类型，这类行已略去。如果它们是打字发出的，请改成其他文本消息所用的类型'
