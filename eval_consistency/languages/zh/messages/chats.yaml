nothing_typed: 没有打字发出的消息，只有通知、附件或开场白。请导出更长的一段聊天
one_side: 只有一方的消息：此人没有回复过任何人。请导出含双方消息的聊天记录。只有一方的记录可用于 `score --reference`
no_such_speaker: 没有 {name} 的消息。--speaker 可以是 {names}
no_model: 没有人设的回复。--speaker 可以是 {names}
several_speakers: 这里有多个人发言。请用 --speaker 选择：{names}
one_message: '{name}（1 条）'
messages: '{name}（{count} 条）'
