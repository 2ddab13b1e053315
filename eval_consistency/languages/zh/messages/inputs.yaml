history: '"history" 应是之前各轮的列表，每轮写成 {{"role": "user", "content": "..."}}，role 也可以是 "assistant"'
conversation: '"conversation" 应按顺序列出用户的消息，每条都是文本。含冒号或以符号开头的消息请加引号'
an_object: 对象
a_list: 列表
a_text: 文本
a_number: 数字
not_text: '"{field}" 是{kind}。请写成带引号的文本，或这种文本的列表'
holds_no_text: '"{field}" 里有{kind}。请写成带引号的文本，或这种文本的列表'
too_long: '"{field}" 有 {length:,} 个字符，上限是 {limit:,}。请缩短'
id_not_text: '"id" 是{kind}。请写成文本，如 "c01"'
missing: 缺少 "{field}"（现有：{found}）。请补上，或把存放它的键改成这个名字
missing_misspelt: 缺少 "{field}"。请把 {written} 改成 "{field}"
misspelt: 键 {written} 很像 "{field}"，但会被忽略。请改成 "{field}"，或改成不相像的名字
key_twice: 键 {written} 和 "{field}" 同时出现。请只留一个
empty: '"{field}" 是空的。请填写；以 # 开头的话要加引号'
list_of_one: '"user_message" 成了只有一项的列表。请连同方括号一起加上引号'
no_cases: 没有场景列表。请在 "cases:" 下列出场景，每个都有 id、scene 和 user_message
not_a_case: 第 {number} 个场景是{kind}。每个场景都要有 id、scene 和 user_message
persona_as_cases: 这是人设，不是场景文件。请在 "cases:" 下列出场景，每个都有 id、scene 和 user_message
repeated_id: id {id} 用了两次。每个场景要有自己的 id
unknown_id: id {id} 不是任何一个场景（{ids}）。请改正，或用 --cases 给出它的场景文件，或在这一行加上 "user_message"
too_many_replies: 回复超过了上限 {limit:,} 条。请拆分文件
no_reply_column: 没有名为 "reply" 的列（第一行是 {found}）。请把表头写成 "id" 和 "reply"
no_replies: '没有回复。请每行写一条，如 {{"id": "c01", "reply": "..."}}'
not_a_reply: '这里应是一条回复，却是{kind}。请每行写一条，如 {{"id": "c01", "reply": "..."}}'
persona_as_replies: 这是人设，不是回复。参数是否写反了？顺序是 PERSONA REPLIES
chat_as_replies: '这是一段对话，请用 `persona-eval drift` 读取。`score` 需要每行一条回复，如 {{"id": "c01", "reply": "..."}}'
