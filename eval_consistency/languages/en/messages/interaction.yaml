no_entries: No scene responses listed
no_entry: No scene response is known to cover this situation
no_scenario: No scenario or user message to match a scene response to
unread: Only a judge can check this scene response
does_otherwise: "Reads as {act}; expected: “{response}”"
no_sign: "No sign of what is expected: “{response}”"
faint: "Only some sign of what is expected: “{response}”"
