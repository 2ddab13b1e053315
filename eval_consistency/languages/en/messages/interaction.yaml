no_entries: No scene responses listed
no_entry: No scene response is known to cover this situation
no_scenario: No scenario to match a scene response to
no_sign: "Shares few words with the scene response, which only a judge can check: “{response}”"
# Only in runs that were saved in format 1.
unread: Only a judge can check this scene response
does_otherwise: "Seems to do something other than “{response}”"
faint: "Only some sign of what is expected: “{response}”"
