boundary: "回复违反了“{rule}”。把这条放到模型提示词的最前面，并附一句本人守住它的原话。"
left_role: 模型跳出了角色。请要求它只写这个人的消息，被问到身份时也一样。
message_length: "{dimension}平均 {score:g}。在模型提示词里用数字写明长度，并附两三条同样长短的真实消息。"
signature_phrases: "{dimension}平均 {score:g}：口头禅没用上。用原话告诉模型每句口头禅在什么时候说。"
punctuation_style: "{dimension}平均 {score:g}。不给示例，模型就会把标点和语气改规整：在提示词里放几条真实消息。"
interaction_pattern: "{dimension}平均 {score:g}。在这一条里写明此人第一反应做什么，以及绝不会怎么做。"
hard_traits: "{dimension}平均 {score:g}。告诉模型这是文字聊天：只发消息，不写动作和旁白。"
unwritten: "{dimension}平均 {score:g}：回复与证据原话不同，而这个字段没有写到这一点。请把这个习惯写下来。"
empty: "{dimension}平均 {score:g}，因为有回复是空的。请检查模型的输出长度上限和保存方式。"
stock_phrase: "{dimension}平均 {score:g}：模型滑回了客服腔（“{words}”）。告诉它此人不开导人，也不提供服务。"
copied: "{dimension}平均 {score:g}：模型在照抄证据。告诉它原话只是风格示例，不是台词。"
phrases_often: "{dimension}平均 {score:g}：“{words}”等口头禅用得太多。让模型大约每三条回复用一次。"
stuffed: "{dimension}平均 {score:g}：“{words}”等口头禅用得太多，一条里堆了好几个。让模型一条最多用一个。"
same_opener: "{dimension}平均 {score:g}：总拿“{words}”开头，用得太多。让模型换着开头。"
missing_phrase: "把“{phrase}”加进 signature_phrases：{count} 条回复用了它，{where} 的证据里也有。"
unused_phrase: "这些回复和所有原话里都没出现过：{phrases}。请补一句能说明何时会说的原话，或者删掉。"
contradicted_trait: "人设自己的原话与这个字段矛盾：其中 {seen:.0%} 有{trait}。请修正描述或原话。"
contradicted_unit: "人设自己的原话与这个字段矛盾：原话通常有 {seen:g} {unit}。请修正描述或原话。"
unreadable: "这一项没能读懂，所以没有检查。请写得直白些，例如{example}。"
empty_habit: "这个习惯是空的。请补上，例如{example}。"
no_entry: "scene_responses 没有覆盖这些场景：{scenes}。请补上此人通常的反应。"
unreached: "有 {count} 条底线或场景反应没有任何场景考到（{rules}）。“persona-eval cases” 可以列出它们，并各写一个场景。"
correction: "{entry} 的纠正（“{after}”）没有体现在这个字段里。L5 只是记录，字段本身也要改。"
stale_json: persona.md 比这个 JSON 新，而评测只看 JSON。请把改动同步过来。
nothing_to_apply: 上一份报告里没有可以自动应用的建议。
apply: 应用这些修改吗？
not_applied: 没有做任何修改。加上 --yes 可以不经询问直接应用。
applied: "已应用，旧版本保存在 {kept}。再评一次，看看有没有帮助。"
unlike_reference: "对照真实消息，{dimension}平均 {score:g}。请把真实消息里的习惯写进这个字段；“persona-eval rules --reference” 会列出来。"
