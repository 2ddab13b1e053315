input_closed: 标准输入已关闭。请用管道传入文本，或给出文件名
reading_input: 正在读取标准输入。按 Ctrl-D 结束（Windows 上按 Ctrl-Z 再回车）。
folder: 这是文件夹。请指定其中的文件
absent: 没有这个文件。请检查文件名和当前所在的文件夹
unreadable: 无法读取：{problem}。请检查路径和权限
workbook: 这是工作簿。请在表格软件里另存为 CSV（选“CSV UTF-8”），再指定那个文件
encoding: 不是 UTF-8 或 UTF-16 文本。如果是其他编码（GBK、Big5、Windows-1252），请另存为 UTF-8
csv_encoding: 不是 UTF-8 或 UTF-16 文本。表格软件的普通“CSV”用的是其他编码（GBK、Windows-1252），请另存为“CSV UTF-8”
binary: 含有 NUL 字节：这是二进制文件，或混用了两种编码。请另存为 UTF-8 文本
too_large: 超过了这类文件的上限 {limit:g} MiB。请确认文件无误，或只用其中一部分
long_line: 有一行超过了上限 {limit:,} 个字符。请确认文件无误
too_deep: 嵌套超过了上限 {limit} 层。请减少层数
repeated_key: 键 {value} 重复了，其中一个值会丢失。请只留一个，或把它们合并
cells: 表头有 {columns} 列，这一行却有 {cells} 格。含分隔符或换行的文本请加双引号，或重新保存文件
not_csv: 不是有效的 CSV（{problem}）。请闭合从这里开始的引号，引号内的引号要写两遍（""）
no_json: 文件是空的，应当是 JSON
huge_number: 数字 {value} 太大或太长。如果是文本，请加引号
not_a_number: '{value} 不是 JSON 的值。请写数字，没有值就写 null'
half_character: '{escape} 只是半个字符（孤立的代理项），多因表情被截断。请删掉它'
half_replaced: '{escape} 只是半个字符（孤立的代理项），多因表情被截断。这样的半个字符都按 U+FFFD 读取'
not_json: 第 {column} 列不是有效的 JSON：{cause}
raw_line_break: 引号里有换行或制表符。请闭合引号，或写成 \n、\t
open_quote: 从这里开始的文本没有结束的引号（"）。文件是否被截断了？
backslash: 这个反斜杠不是 JSON 转义。请写两遍（\\）
stray_comma: 多了一个逗号。请删掉；JSON Lines 的行与行之间没有逗号
comment: JSON 不允许注释。请删掉
single_quotes: 用了单引号。JSON 要用双引号（"）
curly_quotes: 用了中文引号。JSON 的键和文本要用英文双引号（"）
full_width_mark: '引号外有全角符号或特殊空格。请改成半角'
ends_early: 文件提前结束了。请闭合每个 {{ 和 [，或检查文件是否被截断
open_line: 行末少了逗号或右括号。请补上
no_comma: '这里少了逗号，或文本里的引号应写成 \"'
yaml_syntax: '不是有效的 YAML（{problem}）。请检查缩进，键后面用半角冒号加空格，闭合引号和括号，并给含冒号或以符号开头的文本加引号'
yaml_tab: 不是有效的 YAML（{problem}）。请用空格缩进，不要用制表符
yaml_space: '不是有效的 YAML（{problem}）。请把这一行或上一行的全角空格、不换行空格改成普通空格'
yaml_control: YAML 不允许控制字符 U+{code:04X}。请删掉
yaml_documents: 从这里开始是第二个 YAML 文档。请并入第一个
yaml_tag: 不支持 YAML 标签 {value}。如果是文本，请加引号
yaml_aliases: 别名重复的内容超过了 {most:,} 个字符，或嵌套超过了 {limit} 层。请少用一些
unexpected: '这里不是 JSON。键和文本要加双引号，键后面要有冒号，其他内容请删掉'
yaml_key: '键必须是普通文本，<< 必须指向映射。如果这里是文本，请加引号'
