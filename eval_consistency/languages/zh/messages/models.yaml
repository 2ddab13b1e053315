one_call: 1 次调用
calls: "{number:,} 次调用"
asking: "{label}：向 {model} 发起 {calls}。"
used: "用量：{model} 共 {calls}；输入 {sent:,} token，输出 {received:,} token。"
used_uncounted: "用量：{model} 共 {calls}；未报告 token 数。"
resuming: "接着上次继续：{total:,} 个回答中已有 {kept:,} 个。"
moved: 这个名字现在对应另一个模型，所以之前的回答会重新请求。
waiting: 正在等待回答。请把每份 brief 分别交给一个新的子代理，然后再运行同一条命令。
asking_again: "再请求一次：{reason}"

failed: "{calls}失败：{reason}"
outage: "{model}：连续 {count} 次调用失败，已停止。请稍后再试。"
truncated: 回答被截断了
refused: 模型拒绝回答
empty: 回答是空的
unreadable: "回答无法读取：{reason}"
no_answer_file: brief 指定的文件里没有写入回答
no_answer_line: 回答文件里缺少某条消息的可读行

bad_name: "“{spec}”不是模型名。请写 claude、claude:MODEL、anthropic:MODEL、openai:MODEL 或 agent。Ollama、llama.cpp 或 DeepSeek 请写 openai:MODEL，并设置 OPENAI_BASE_URL。"
no_extra: "{spec} 需要可选依赖 {extra}。请在 persona-eval 的源码目录里运行：pip install '.[{extra}]'"
