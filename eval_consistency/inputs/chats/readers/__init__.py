"""The readers that put a file's messages into a `Transcript`.

`lines` and `rows` read every messaging app, as `layouts.yaml` describes it. The others read models' logs.
"""
