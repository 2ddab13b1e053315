no_run: 这个文件夹里没有它的评测记录。请先评一次，不要加 --no-save
changed: 上次评测后文件已被修改。请重新评测，再运行 fix
changed_meanwhile: 你查看差异期间文件被修改了。请重新评测，再运行 fix
no_patch: "上一份报告的第 {number} 条建议不能自动应用。可以应用的有：{offered}"
clash: 其中两条建议修改的是同一处。请先应用一条，再重新评测
does_not_fit: 有一处修改对不上文件。请重新评测，再运行 fix
from_run: "来自最近保存的报告（记录 {id}，{time:%Y-%m-%d %H:%M}）："
nothing_to_apply: "其中没有可以自动应用的建议。想让模型找出修改并验证效果，请运行：persona-eval improve {path}"
unplaced: "在 {path} 里找不到这处修改的确切位置，请手动修改：\n{lines}"
apply: 应用这些修改吗？
not_applied: 没有做任何修改。加上 --yes 可以不经询问直接应用。
applied: 已应用，旧版本保存在 {kept}。再评一次，看看有没有帮助。
new_card: 新角色卡是 {path}，旧卡未改动。导入后给新卡评一次，再运行 persona-eval compare。
left_out: '此副本未保存该字段。恢复前请先从 {name} 复制过来'
