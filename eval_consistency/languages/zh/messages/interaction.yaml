no_entry: scene_responses 里没有对应这个场景的条目。
