cases: !%ed%a0%80 []
