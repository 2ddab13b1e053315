# The prose that a patch writes into a persona. rubric/measured.py reads it back by these forms.
heading: 真实消息里：
between: ；
stop: 。
length: "每条通常 {low:g}-{high:g} {unit}，有长有短：大约每七条里，有一条不超过 {low:g} {unit}，有一条达到 {high:g} {unit}或更长"
one_clause: "{share:.0%} 的回复只有一个分句"
bursts: "一次连发 {low:g}-{high:g} 条"
no_bursts: 一次发 1 条
never: "从不用{trait}"
rarely: "很少用{trait}（{share:.0%}）"
sometimes: "有时用{trait}（{share:.0%}）"
often: "经常用{trait}（{share:.0%}）"
always: "几乎总是用{trait}（{share:.0%}）"
favourites: "有时用 {words}"
question: "{share:.0%} 的回复带问号"
preface: "{share:.0%} 以很短的分句开头再往下说"
catchphrases: "{share:.0%} 带口头禅，其余不带"
