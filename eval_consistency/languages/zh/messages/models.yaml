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
outage: "{model}：连续多次调用失败，已停止。最后一次：{reason}"
truncated: 回答被截断了
refused: 模型拒绝回答
empty: 回答是空的
unreadable: "回答无法读取：{reason}"
no_answer_file: brief 指定的文件里没有写入回答
no_answer_line: 回答文件里缺少某条消息的可读行
timed_out: "{seconds} 秒内没有得到回答。等待时间由 PERSONA_EVAL_TIMEOUT 设置。"
clipped: 服务器只读了提示词中的 {read} 个 token。请调大它的上下文长度（OLLAMA_CONTEXT_LENGTH）。
server_said: 服务器返回 {status}：{body}
no_chat_answer: 服务器返回的不是聊天回答（{detail}）。请检查 {variable}。

bad_name: "“{spec}”不是模型名。请写 claude、claude:MODEL、anthropic:MODEL、openai:MODEL 或 agent。Ollama、llama.cpp 或 DeepSeek 请写 openai:MODEL，并设置 OPENAI_BASE_URL。"
no_extra: "{spec} 需要可选依赖 {extra}。请在 persona-eval 的源码目录里运行：pip install '.[{extra}]'"
no_key: 请设置 {key}；如果用自己的服务器，请设置 {url}。
bad_key: "{variable} 含有密钥里不会出现的字符。请重新粘贴密钥。"
bad_address: "{variable} 必须是以 http:// 或 https:// 开头的地址。"
bad_limit: "{variable} 的值是“{value}”。请设为 1 到 9999999 的整数，或者取消设置。"
bad_proxy: ALL_PROXY 或 HTTPS_PROXY 里的代理无法使用。SOCKS 代理请写成 socks5://，并运行：pip install socksio
unreachable: 连不上服务器。它在运行吗？{variable} 写对了吗？
check_key: 请检查 {variable}。
check_name: 请检查模型名和 {variable}。
no_claude: PATH 里没有 claude 命令。请安装 Claude Code，或改用别的模型：anthropic:MODEL 或 openai:MODEL。
no_result: claude 没有给出结果（退出状态 {status}）；可以试试 `claude update`。{said}
untrusted_folder: 没有使用这个文件夹的 .claude 设置：请先在这里启动一次 `claude` 并信任该文件夹。

preview_job: '=== {label}：向 {model} 发起 {calls}，输入约 {tokens:,} token'
preview_call: '--- 第 {number} 次调用'
preview_same: （同上）
preview_total: 没有发送任何内容。预计：{calls}，输入约 {input_tokens:,} token，往返 {round_trips} 次。回答、思考和重试另计。
preview_unusable: 真正运行时会在这里停下：{reason}
preview_answer: <回答 {trip}.{number}，尚未生成>
