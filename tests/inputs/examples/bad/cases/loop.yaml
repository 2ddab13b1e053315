cases: &a [*a]
