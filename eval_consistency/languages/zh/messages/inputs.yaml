history: '"history" 应是之前各轮的列表，每轮写成 {{"role": "user", "content": "..."}}，role 也可以是 "assistant"'
conversation: '"conversation" 应按顺序列出用户的消息，每条都是文本。含冒号或以符号开头的消息请加引号'
