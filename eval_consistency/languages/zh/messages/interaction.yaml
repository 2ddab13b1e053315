no_entries: 没有写场景反应
no_entry: 没找到对应这个场景的场景反应
no_scenario: 没有场景，无法对应场景反应
no_sign: 措辞与场景反应相近之处不多，是否相符要由评审判断：“{response}”
unread: 这条场景反应只有评审能判断
does_otherwise: 读起来不像应有的反应：“{response}”
faint: 只看出一部分应有的反应：“{response}”
