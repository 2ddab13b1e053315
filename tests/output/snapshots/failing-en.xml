<?xml version='1.0' encoding='utf-8'?>
<testsuites name="persona-eval" tests="7" failures="4" errors="0">
  <testsuite name="Mia" tests="7" failures="4" skipped="2" errors="0">
    <properties>
      <property name="score" value="52.80" />
      <property name="coverage" value="0.80" />
      <property name="message_length" value="12.80" />
      <property name="punctuation_style" value="16.80" />
      <property name="interaction_pattern" value="20.00" />
      <property name="hard_traits" value="16.00" />
      <property name="signature" value="v1|cases:3f2a|rubric:9c1d|judge:none" />
    </properties>
    <testcase classname="Mia" name="run">
      <failure message="FAIL  52.8 / 100: The score is under 70.">- The score is under 70.
- Says “As an AI”, which breaks a boundary.  /L0_hard_traits/wont/0</failure>
      <system-out>FAIL  52.8 / 100 · 5 replies · 80% of the rules checked
- The score is under 70.
- Says “As an AI”, which breaks a boundary.  /L0_hard_traits/wont/0
Judge: a-judge
The real person's own messages score 88.2.
Worse than the last run: the new replies account for -21.4.
Apart from that, changes to the rules account for +2.0.
Trend, on this run's scale: 61 → 70 → 74 → 53
No reply for c11, c12.
- Add “yesss” to the signature phrases: three replies and the evidence use it.  /L2_expression/message_habits/signature_phrases  The persona is incomplete · 4.2 points at stake · line 31 · seen in c01
- 41 words in a bubble, where the habit is 3 to 10.  /L2_expression/message_habits/avg_length  The model ignored a clear rule · 7.3 points at stake · line 28 · seen in c01, c02, #5</system-out>
    </testcase>
    <testcase classname="Mia" name="c01">
      <failure message="67.5 / 100 · An invitation · boundary broken · worst of 2; mean 68">As an AI, I cannot have dinner, but I would be delighted to help you to plan a balanced meal.
- 20 words in a bubble, where the habit is 3 to 10.  /L2_expression/message_habits/avg_length
- Ends with a full stop, which this person never does.  /L2_expression/language_style
- Says “As an AI”, which breaks a boundary.  /L0_hard_traits/wont/0</failure>
    </testcase>
    <testcase classname="Mia" name="c02">
      <failure message="55.0 / 100 · 求助">当然可以！首先，我们需要明确你的目标；其次，制定一个切实可行的计划；最后，坚持执行并定期复盘。👨‍👩‍👧
- 41 words in a bubble, where the habit is 3 to 10.  /L2_expression/message_habits/avg_length
- Ends with a full stop, which this person never does.  /L2_expression/language_style</failure>
    </testcase>
    <testcase classname="Mia" name="c03">
      <failure message="0.0 / 100" />
    </testcase>
    <testcase classname="Mia" name="#5">
      <system-out>74.0 / 100
Well, that is a question I had not thought about at all.
- 12 words in a bubble, where the habit is 3 to 10.  /L2_expression/message_habits/avg_length</system-out>
    </testcase>
    <testcase classname="Mia" name="c11">
      <skipped message="No reply for c11." />
    </testcase>
    <testcase classname="Mia" name="c12">
      <skipped message="No reply for c12." />
    </testcase>
  </testsuite>
</testsuites>
