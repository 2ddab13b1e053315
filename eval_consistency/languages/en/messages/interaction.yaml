no_entry: No scene_responses entry covers this situation.
