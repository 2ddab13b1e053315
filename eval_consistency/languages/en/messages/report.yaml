fits: Fits the persona.
nothing_to_go_by: "Not checked: there was nothing to go by."
