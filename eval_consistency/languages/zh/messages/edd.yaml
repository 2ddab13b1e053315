template: |
  # EDD：{spec}

  **状态**：已定义

  **创建**：{today}

  ## 能力检查

  {cc}

  ## 行为检查

  {bc}

  ## 非功能性检查

  {nfc}

  ## 实施说明

  {notes}

  ## 验证证据
sample_cc: "- [ ] CC-1：（它能做什么）"
sample_bc: "- [ ] BC-1：（它如何表现，例如遇到错误输入时）"
sample_nfc: "- [ ] NFC-1：（对性能、安全或可维护性的要求）"
sample_notes: |-
  <!--
  在检查项下缩进写上这几行，即可把它绑定到命令。只有 `run` 是必需的：
    - run: `./search "蓝色水壶"`
    - exit: 0
    - output: `3 条结果`
    - not output: `Traceback`
    - within: 2s
    - memory: 100MB
    - repeat: 10
    - passes: 9
  没有命令的检查项需要用 `persona-eval edd record` 记录结论。
  -->
evidence_heading: 验证证据

status_defined: 已定义
status_in_progress: 进行中
status_failed: 未通过
status_verified: 已验证
status_unaccepted: 改动待确认
status_unreadable: 无法读取
passed: 通过
failed: 未通过
unverified: 未验证

commands: "{spec} 的命令如下，将在 {folder} 中运行："
commands_changed: "{spec} 的命令在你批准之后有改动。将在 {folder} 中运行："
ask: 要运行吗？

wrong_exit: "退出状态为 {got}，应为 {wanted}"
cut_off: "退出状态为 {got}，应为 {wanted}：管道中有命令被提前终止。若是有意为之，请写成 `{{ 命令 || true; }} | ...`"
missing_output: "输出中没有“{text}”"
unwanted_output: "输出中出现了“{text}”"
rate: "{runs} 次中通过 {passes} 次（{rate:.0%}），须通过 {needed} 次"
too_slow: "耗时 {took:g} 秒，超过 {limit:g} 秒的上限"
too_big: "占用 {used:.1f} MB，超过 {limit:.4g} MB 的上限"
memory_unknown: 此系统上无法测量内存
timed_out: "超时，已在 {took:.1f} 秒后终止"

not_run: 命令尚未运行
not_recorded: 没有命令，也没有用 `edd record` 记录的结论
other_wording: 取得证据之后措辞有改动
stale_run: 已过期：运行之后代码有改动，请重新检查
stale_verdict: 已过期：记录结论之后代码有改动，请重新记录
flaky: "不稳定：这次通过，但在同一份代码上失败过。请修复，或加上 `repeat:`；若原因在代码之外，请用 `edd accept` 确认"
was_flaky: 代码未变时，它既通过过也失败过
passed_before_work: "动手之前它就已通过，因此证明不了新功能。请让它在缺少该功能时失败；若该功能本来就有，请用 `edd accept` 确认"
failed_as_expected: "动手之前未通过是预期的。请确认每项失败都是因为功能还没做，然后实现它，再不带 --before 检查 {spec}。"
first_of_its_result: "勾选对应的是当前代码。证据块中的日期、耗时和输出来自首次得到该结果的那次运行，重跑不会改写。"
failed_before: 先前失败，现已通过
always_passed: 一直通过
never_red: 没有任何命令先失败过，因此还不能说明它们查得出问题。
unenforced: "“{limit}”这一限制没有得到检验：需要在 `run:` 旁写上 `{key}:`"
unsealed: 证据被手动修改过
edited_meanwhile: "这些文件在检查期间被修改，因此通过的结果不算数：{files}。请重新检查。若文件是检查写出的，请不要把它纳入 git。"
recorded: "{day} 记录：{observed}"
stored_passed: "已记录 {id}：通过。"
stored_failed: "已记录 {id}：未通过。"
marks_reset: 勾选和状态已按其中的证据重置。
latest_kept: "latest.md 中有任何规格都没有的内容，已另存为 {path}。"
accepted: "已确认 {ids}。"
nothing_to_accept: 没有待确认的内容。

boundary_gone: "边界“{words}”已被删除、改写或放宽，回复没有按它检查。请恢复它；若是有意为之，请从本检查项中删去那一行"
boundary_broken: "“{quote}”违反了边界“{words}”"
scores: "得分 {new:.1f}，基线 {old:.1f}"
not_judged: "还没有评判模型按边界检查这些回复。请运行带 --judge 的 `persona-eval score`，或 /eval-consistency"
style_only: "仅限风格：回复的含义未经评判。"
same_replies: "回复与基线相同：它们符合修改后的规则，但模型如何扮演修改后的人设尚未检验。要检验，请让模型重新作答。"
nothing_changed: "人设和回复都与基线相同：没有检验任何修改。"

reworded: "{id} 改了措辞。原为：{was}"
rebound: "{id} 换了命令或放宽了要求。原为：{was}"
removed: "{id} 已被删除。原为：{was}"
how_to_accept: "撤销这些改动，或由人用 `persona-eval edd accept {spec}` 确认之后，{spec} 才能算已验证。"

check_columns: 编号|结果|检查项|耗时|内存
spec_columns: 规格|状态|通过|未通过|未验证|项目
latest: "{spec}（最新）"
output_of: "{id} 输出的末尾："
summary: "{spec}：{standing}。{passed} 项通过，{failed} 项未通过，{unverified} 项未验证。"
overall: "{specs} 份规格中有 {verified} 份已验证。"
no_checks: "{spec} 没有检查项，因此不算通过。请按 `- [ ] CC-1：...` 的格式添加。"
next_step: "下一步：先用 `{command} --before` 看到检查失败，完成改动，再运行 `{command}`。"
next_step_template: "下一步：写好检查项，用 `{command} --before` 看到它们失败，再动手改动。"
next_step_persona: "下一步：修改人设，让模型重新作答，然后运行 `{command}`。"

persona_valid: "- [ ] NFC-1：{who} 的人设文件有效\n  - run: {valid}"
persona_better: "- [ ] CC-1：{who} 的回复好于运行 {run}（{score:.1f}），且超出随机波动\n  - run: {better}"
persona_mark: "- [ ] CC-1：{who} 的回复达到分数线 {goal}\n  - run: {mark}"
persona_goal: "- [ ] CC-1：{who} 的新回复体现了修改的目标：{goal}"
persona_in_character: "- [ ] BC-1：所评的回复符合 {who} 当前的规则，不违反下列边界，且不比运行 {run}（{score:.1f}）差\n  - run: {no_worse}{boundaries}"
boundary: "\n  - 边界：{words}"
persona_notes: |-
  BC-1 列出的是固定基线时的边界；其中任何一条不在人设中了，它就不通过。

  1. 修改人设。
  2. 让模型重新作答，写入 {file}。
  3. 用 `--judge` 或 /eval-consistency 评判新的回复。
  4. 若 CC-1 没有命令，请阅读新的回复，再用 `persona-eval edd record` 记录结论。
  5. 运行 `persona-eval edd check`。
persona_notes_run: |-
  BC-1 列出的是固定基线时的边界；其中任何一条不在人设中了，它就不通过。

  1. 修改人设。
  2. 用 `persona-eval run` 或 /eval-consistency 让模型重新作答。BC-1 评的是最近一次保存的运行中的回复。
  3. 用 `--judge` 或 /eval-consistency 评判新的回复。
  4. 若 CC-1 没有命令，请阅读新的回复，再用 `persona-eval edd record` 记录结论。
  5. 运行 `persona-eval edd check`。
pinned: "已将运行 {run}（{score:.1f}）固定为基线。这些检查依赖保存在此处的运行，在克隆的仓库中无法使用。如有需要，请给出 --replies，并把规格放在 evals/ 中。"
pinned_shared: "已将运行 {run}（{score:.1f}）固定为基线，存于 {path}。把它与规格一起提交，检查即可在克隆的仓库中使用。它含有回复，以及人设的规则和引语。"
pinned_provisional: "这些回复未经评判。BC-1 中的边界须经过评判（--judge 或 /eval-consistency）。"
