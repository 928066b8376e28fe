## The local chat page

page-me = My diary
page-sample = Sample
page-caregiver = Caregiver
page-status = Private, on this computer
page-offline = Not connected. Is Moodcast still running?
page-sample-note = A sample diary, written by a language model. It is kept apart from yours, and starts afresh each time Moodcast does.
page-caregiver-note = A preview of what a caregiver sees. Alerts reach a real person only through Telegram.
page-caregiver-empty = Nothing here yet. In your diary, send /care, invite someone, and open the link.
page-placeholder = How are you doing?
page-send = Send
page-commands = Commands
page-edit = Edit
page-edited = edited
page-editing = Editing
page-reply = Reply
page-replying = Replying to
page-cancel = Cancel
page-chart = Chart. Its figures are in the text below it.
page-too-long = A message can have up to 4,096 characters.
local-me = Your friend
local-sample = Sample
local-caregiver = Preview (not a real person)
page-attach = Import a file
page-too-large = That file is over the limit of 100 MB.
