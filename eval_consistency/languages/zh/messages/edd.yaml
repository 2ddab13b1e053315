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
    - within: 2s
    - memory: 100MB
  没有命令的检查项需要用 `persona-eval edd record` 记录结论。
  -->
evidence_heading: 验证证据

status_defined: 已定义
status_in_progress: 进行中
status_failed: 未通过
status_verified: 已验证
status_unreadable: 无法读取
passed: 通过
failed: 未通过
unverified: 未验证

commands: "{spec} 的命令如下，将在 {folder} 中运行："
commands_changed: "{spec} 的命令在你批准之后有改动。将在 {folder} 中运行："
ask: 要运行吗？

wrong_exit: "退出状态为 {got}，应为 {wanted}"
missing_output: "输出中没有“{wanted}”"
too_slow: "耗时 {took:g} 秒，超过 {limit:g} 秒的上限"
too_big: "占用 {used:.1f} MB，超过 {limit:.4g} MB 的上限"
memory_unknown: 此系统上无法测量内存
timed_out: "超时，已在 {took:.1f} 秒后终止"

not_run: 命令尚未运行
not_recorded: 没有命令，也没有用 `edd record` 记录的结论
stale: 取得证据之后措辞有改动
unsealed: 证据被手动修改过
edited_meanwhile: 检查运行期间被修改，请重新检查
recorded: "{day} 记录：{observed}"
stored_passed: "已记录 {id}：通过。"
stored_failed: "已记录 {id}：未通过。"
marks_reset: 勾选和状态已按其中的证据重置。

boundary_gone: "边界“{words}”已被删除、改写或放宽，回复没有按它检查。请恢复它；若是有意为之，请从本检查项中删去那一行"
same_replies: "回复与基线相同：它们符合修改后的规则，但模型如何扮演修改后的人设尚未检验。要检验，请让模型重新作答。"
nothing_changed: "人设和回复都与基线相同：没有检验任何修改。"

reworded: "{id} 在上次验证之后改了措辞。原为：{was}"
rebound: "{id} 的命令或限制与上次验证时不同。原为：{was}"
removed: "{id} 在上次验证之后被删除（删去它的证据块即表示接受）。原为：{was}"

column_id: 编号
column_result: 结果
column_check: 检查项
column_time: 耗时
column_memory: 内存
column_spec: 规格
column_status: 状态
column_passed: 通过
column_failed: 未通过
column_unverified: 未验证
latest: "{spec}（最新）"
output_of: "{id} 输出的末尾："
summary: "{spec}：{standing}。{passed} 项通过，{failed} 项未通过，{unverified} 项未验证。"
no_checks: "{spec} 没有检查项，因此不算通过。请按 `- [ ] CC-1：...` 的格式添加。"
no_specs: "{folder} 中没有规格。可用 `persona-eval edd define NAME` 新建。"
next_step: "下一步：完成改动，然后运行 `{command}`。"
next_step_template: "下一步：写好检查项，完成改动，然后运行 `{command}`。"

persona_valid: "- [ ] CC-1：{who} 的人设文件有效"
persona_in_character: "- [ ] BC-1：所评的回复符合 {who} 当前的规则，不违反下列边界，且不比运行 {run}（{score:.1f}）差"
persona_length: "长度（基线）：{words}"
persona_punctuation: "标点（基线）：{words}"
persona_phrases: "口头禅（基线）：{words}"
persona_boundary: "边界：{words}"
persona_none: 暂无。
persona_notes: |-
  BC-1 列出的是固定基线时的人设；它的命令读取的是当前的人设。
  它列出的边界若已不在人设中，则不通过。

  1. 修改人设。
  2. {again}
  3. 用 `--judge` 或 /eval-consistency 评判新的回复：`--strict` 不接受未经检查的边界。
  4. 在定义本规格的文件夹中运行 `persona-eval edd check`。
persona_answer_into: "让模型重新作答，写入 {file}。"
persona_run_again: "用 `persona-eval run` 或 /eval-consistency 让模型重新作答。BC-1 评的是最近一次保存的运行中的回复。"
pinned: "已将运行 {run}（{score:.1f}）固定为基线。"
pinned_provisional: "它只是暂定通过，BC-1 不接受：回复须覆盖每个场景，并经过评判（--judge 或 /eval-consistency）。"
