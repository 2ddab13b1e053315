# The prose that a patch writes into a persona. rubric/measured.py reads it back by these forms.
heading: 真实消息里：
between: ；
stop: 。
length: "每条通常 {low:g}-{high:g} {unit}，参差不齐，约七分之一不超过下限，七分之一不低于上限"
one_clause: "{share:.0%} 的回复只有一个分句"
bursts: "一次连发 {low:g}-{high:g} 条"
no_bursts: 一次发 1 条
never: "从不用{trait}"
rarely: "很少用{trait}（{share:.0%}）"
sometimes: "有时用{trait}（{share:.0%}）"
often: "经常用{trait}（{share:.0%}）"
always: "几乎总是用{trait}（{share:.0%}）"
favourites: "有时用 {words}"
question: "{share:.0%} 的回复会提问"
preface: "{share:.0%} 先应一声再往下说"
catchphrases: "{share:.0%} 带口头禅，其余不带"
