# Before and during the calls.
too_few: "{name} 回复别人的对话只有 {count} 轮，至少需要 {needed} 轮，且一半在聊天的后半段。请导出更长的聊天记录，或改用 `score --reference`"
all_quoted: "{name} 后半段的回复大多已经写在人设里，而扮演者不能看到答案。请导出更长或更新的聊天记录"
sending: "最多 {count:,} 条聊天消息会发给 {model}，号码、邮箱和链接已遮盖。用 --dry-run 可以先看内容。"
without_persona: 不带人设作答
comparing: 评判哪个更接近
unanswered: "{model} 有部分调用没有给出回答。再运行同一条命令，只会补问这些。"
no_choice: "第 {id} 项没有给出 a、b 或 tie"
control_failed: 评审答错了一道已知答案的题
boundaries_unchecked: "本人的消息未能全部对照底线检查：{reason}"

# The report.
title: "{name}：聊天里的 {count} 个时刻，三种回答"
no_persona: 不带人设
played: 带人设
real: 本人
better: "比不带人设更像（{difference:+.1f}）"
worse: "还不如不带人设（{difference:+.1f}）"
within_noise: "看不出比不带人设更像（{difference:+.1f}）"
gap: "比本人的真实回复低 {gap:.1f} 分。"
no_gap: "得分不低于本人的真实回复。"
tally: "盲评：人设更接近真实回复 {wins} 次，不带人设更接近 {losses} 次，平局 {ties} 次。"
disputed: 分数和评审的方向相反，所以不下结论。
unjudged: 没有评审比较这些回复，所以结论只关乎风格。
short_chat: "前半段只有本人的 {turns} 轮发言，分数比较粗略。有 50 轮就够了。"
furthest: 逐条对照，差得最远的在前
differences: 哪里不像
mends: 人设该怎么改
example: "例如：“{words}”"
own_words: "本人的原话：“{words}”"
real_words: "这是真实的原话，拿到人设的人都能看到：“{words}”"
own_break: "评审认为本人有 {count} 条消息违反了“{rule}”。请收窄这条规则，或者删掉。"
real_answers: "加入人设里没有的 {count} 段真实对话，从短到长。这些是双方的原话，分享人设前请先看一遍。"
page_is_private: 本页可能含有私人聊天的内容。

# The demo. Its example is a folder in personas.example.
demo_note: 人物和聊天都是虚构的。所有回复都由模型事先写好，现在没有调用模型。
demo_example: qin-shifu
demo_next: |
  下一步：
    persona-eval replay persona.json chat.txt     # 你自己的人设和聊天记录
    persona-eval demo --lang zh --copy example    # 复制这个示例
demo_copied: |
  示例已复制。给一组回复打分，或者让模型回放这段聊天：
    persona-eval score {persona} {replies}
    persona-eval replay {persona} {chat}
