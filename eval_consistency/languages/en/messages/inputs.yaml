# Faults in replies and cases.
history: '"history" should list the earlier turns, each as {{"role": "user", "content": "..."}} or with the role "assistant"'
conversation: '"conversation" should list the user''s messages in order, each as text. Put a message in quotes if it holds a colon or starts with a mark'
an_object: an object
a_list: a list
a_text: text
a_number: a number
not_text: '"{field}" is {kind}. Write it as text in quotes, or a list of such texts'
holds_no_text: '"{field}" holds {kind}. Write it as text in quotes, or a list of such texts'
too_long: '"{field}" has {length:,} characters; the limit is {limit:,}. Shorten it'
id_not_text: '"id" is {kind}. Write it as text, such as "c01"'
missing: '"{field}" is missing (found: {found}). Add it, or rename the key that holds it'
missing_misspelt: '"{field}" is missing. Rename {written} to "{field}"'
misspelt: the key {written} looks like "{field}", and would be ignored. Rename it to "{field}", or to something unlike it
key_twice: the key {written} looks like "{field}", which is also there. Keep one
empty: '"{field}" is empty. Fill it in, in quotes if it starts with #'
list_of_one: '"user_message" is a list of one. Put it in quotes, brackets included'
no_cases: holds no list of cases. Under "cases:", list the scenarios, each with an id, a scene and a user_message
not_a_case: case {number} is {kind}. Give each case an id, a scene and a user_message
persona_as_cases: this is a persona, not a cases file. Under "cases:", list the scenarios, each with an id, a scene and a user_message
repeated_id: the id {id} is used twice. Give each case its own
unknown_id: the id {id} is none of the scenarios ({ids}). Correct it, pass its cases file with --cases, or add a "user_message" to the line
too_many_replies: more than {limit:,} replies, which is the limit. Split the file
no_reply_column: has no column called "reply" (the first row is {found}). Head the columns "id" and "reply"
no_replies: 'holds no replies. Write one reply a line, as {{"id": "c01", "reply": "..."}}'
not_a_reply: 'found {kind} in place of a reply. Write one reply a line, as {{"id": "c01", "reply": "..."}}'
persona_as_replies: this is a persona, not replies. Are the arguments swapped? The order is PERSONA REPLIES
chat_as_replies: 'this is a conversation, which `persona-eval drift` reads. For `score`, write one reply a line, as {{"id": "c01", "reply": "..."}}'
