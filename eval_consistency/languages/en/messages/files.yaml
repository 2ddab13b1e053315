# Faults in a file as such, whatever it is meant to hold.
input_closed: standard input is closed. Pipe the text in, or name a file
reading_input: Reading standard input. End it with Ctrl-D (on Windows, Ctrl-Z and Enter).
folder: is a folder. Name a file inside it
absent: no such file. Check the name, and the folder that you are in
unreadable: 'cannot be read: {problem}. Check the path and its permissions'
workbook: is a workbook. In the spreadsheet, save it as CSV (choose "CSV UTF-8") and name that file
encoding: is not UTF-8 or UTF-16 text. If it is in another encoding (GBK, Big5, Windows-1252), save it as UTF-8
csv_encoding: is not UTF-8 or UTF-16 text. A spreadsheet's plain "CSV" is in another encoding (GBK, Windows-1252); save it as "CSV UTF-8"
binary: 'holds NUL bytes: it is a binary file, or mixes two encodings. Save it as UTF-8 text'
too_large: is larger than {limit:g} MiB, the limit for this kind of file. Check that it is the right file, or use a part of it
long_line: holds a line of more than {limit:,} characters, which is the limit. Check that it is the right file
too_deep: nested more than {limit} levels deep, which is the limit. Flatten it
repeated_key: the key {value} is repeated, so one of its values would be lost. Keep one, or merge them
cells: has {cells} cells under {columns} columns. Put text that holds the delimiter or a line break in double quotes, or save the file again
not_csv: not valid CSV ({problem}). Close the quotes that open here, and write a quote inside them twice ("")
no_json: is empty. It should hold JSON
huge_number: the number {value} is too large or too long. If it is text, put it in quotes
not_a_number: '{value} is not a JSON value. Write a number, or null for a missing one'
half_character: '{escape} is half of a character (a lone surrogate), as when an emoji is cut. Remove it'
half_replaced: '{escape} is half of a character (a lone surrogate), as when an emoji is cut. Each such half is read as U+FFFD'
not_json: 'not valid JSON at column {column}: {cause}'
raw_line_break: a line break or tab inside quotes. Close the quotes, or write it as \n or \t
open_quote: the text that starts here has no closing quote ("). Was the file cut short?
backslash: a backslash that starts no JSON escape. Write it twice (\\)
stray_comma: a stray or trailing comma. Remove it; JSON Lines has none between its lines
comment: a comment, which JSON does not allow. Remove it
single_quotes: single quotes. JSON takes double quotes (")
curly_quotes: curly quotes. JSON takes straight double quotes (") around keys and text
full_width_mark: 'a full-width mark or a special space outside quotes. Type the ASCII one'
ends_early: the file ends too early. Close every {{ and [, or check that it was not cut short
open_line: a comma or a closing bracket is missing at the end of the line. Add it
no_comma: 'a comma is missing, or a quote inside text needs writing as \"'
yaml_syntax: 'not valid YAML: {problem}. Check the indentation, follow each key with an ASCII colon and a space, close quotes and brackets, and quote text that holds a colon or starts with a mark'
yaml_tab: 'not valid YAML: {problem}. Indent with spaces, not tabs'
yaml_space: 'not valid YAML: {problem}. Retype the no-break or full-width space, on this line or the one above, as a plain space'
yaml_control: YAML does not allow the control character U+{code:04X}. Remove it
yaml_documents: a second YAML document starts here. Merge it into the first
yaml_tag: the YAML tag {value} is not supported. If it is text, put it in quotes
yaml_aliases: aliases repeat more than {most:,} characters, or nest more than {limit} levels deep, which are the limits. Use fewer
unexpected: 'this is not JSON. Put keys and text in double quotes, with a colon after each key, and remove anything else'
yaml_key: 'a key must be plain text, and << must point at a mapping. If this is text, put it in quotes'
