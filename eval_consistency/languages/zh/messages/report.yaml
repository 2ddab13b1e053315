fits: 符合人设。
nothing_to_go_by: 未检查：没有可依据的内容。
