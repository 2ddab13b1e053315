no_entries: 没有写场景反应
no_entry: 没找到对应这个场景的场景反应
no_scenario: 没有场景或对方的消息，无法对应场景反应
unread: 这条场景反应只有评审能判断
does_otherwise: 读起来像“{act}”；应当是：“{response}”
no_sign: 看不出应有的反应：“{response}”
faint: 只看出一部分应有的反应：“{response}”
