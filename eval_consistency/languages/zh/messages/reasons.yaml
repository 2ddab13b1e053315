empty: 回复是空的
no_length: 没有长度习惯或原话可供对照
no_phrases: 没有列出口头禅
no_style: 没有标点、表情习惯或原话可供对照
no_boundaries: 没有列出底线
needs_judge: 这些底线只能由评审模型检查
bubble_over: "太长：单条 {measured:g} {unit}；按{source}，应不超过 {bound:g} {unit}"
bubble_under: "太短：最长的一条 {measured:g} {unit}；按{source}，应至少有 {bound:g} {unit}"
turn_over: "太长：整轮 {measured:g} {unit}；按{source}，应不超过 {bound:g} {unit}"
turn_under: "太短：整轮 {measured:g} {unit}；按{source}，应至少有 {bound:g} {unit}"
burst_over: "条数太多：{measured:g} 条；按{source}最多 {bound:g} 条"
burst_under: "条数太少：{measured:g} 条；按{source}至少 {bound:g} 条"
trait_never: "出现{trait}（本次 {share:.0%} 的回复都有）；按{source}从不出现"
trait_too_often: "出现{trait}（本次 {share:.0%} 的回复都有）；按{source}最多 {bound:.0%}"
trait_too_seldom: "没有{trait}（本次 {share:.0%} 的回复有）；按{source}至少 {bound:.0%}"
phrases_seldom: "没有口头禅；本次 {share:.0%} 的回复带口头禅，一般至少 {bound:.0%}"
phrases_often: "本次 {share:.0%} 的回复都带口头禅，一般最多 {bound:.0%}"
stuffed: "一条回复里堆了 {count} 个口头禅"
refrain: "反复出现：本次 {share:.0%} 的回复都有“{words}”"
copied: 照抄了证据里的原话
banned_words: "说了“{words}”，这是人设绝不会说的"
says_ai: "跳出角色：“{words}”"
users_line: "替用户写了台词：“{words}”"
narrates: "文字聊天里出现动作描写：{words}"
stock_phrase: "客服腔套话“{words}”；本次 {share:.0%} 的回复都有"
same_reply: "别的场景也是这条回复；本次 {share:.0%} 的回复是重复的"
