empty_folder: 这个文件夹里没有 persona.json、persona.md、SOUL.md、SKILL.md，也没有角色卡。请指明人设文件
several_cards: "里面有多个人设：{names}。请指定其中一个文件"
empty: 文件是空的。请写入人设，或换一个文件
swapped: 这像是回复、聊天记录或场景文件，不是人设。参数是不是写反了？人设应放在最前面
code: 这是代码或配置文件，可能含有密钥，不会当作提示词读取。请把角色存成 JSON，或把提示词存成文本文件
unknown_json: JSON 人设应是一个对象，而这不是 forge 人设（"meta"、"L2_expression"）、角色卡（"first_mes"）或 elizaOS 角色（"bio"）。请确认文件是否正确
too_large: 超过了人设 {limit:,} 个值或行的上限。请不要把聊天记录放进人设
no_card_in_image: 这张图片里没有角色卡。聊天软件和图片编辑器会去掉卡片数据，请重新下载或导出
card_damaged: 这张角色卡已损坏或不完整，或者不是 PNG、CHARX 角色卡。请重新下载或导出
card_too_large: 这张角色卡（或解压后）超过了 {limit} MiB 的上限。请导出为不含素材的 JSON
left_out: "{reason}。这个文件没有计入人设"
wrong_shape: 人设的结构有误。
at_line: "第 {line} 行：{problem}"
more: "另有 {count} 处：见 `persona-eval validate`"
