## The local chat page

page-me = 我的日記
page-sample = 範例
page-caregiver = 守護人
page-status = 私密，只在這台電腦上
page-offline = 未連線。Moodcast 還在運作嗎？
page-sample-note = 這是語言模型寫的範例日記。它和你的日記分開存放，每次啟動 Moodcast 都會重設。
page-caregiver-note = 這裡預覽守護人看到的內容。提醒只有透過 Telegram 才能發給真人。
page-caregiver-empty = 這裡還是空的。在你的日記裡發 /care，邀請一個人，再開啟那個連結。
page-placeholder = 今天怎麼樣？
page-send = 傳送
page-commands = 指令
page-edit = 編輯
page-edited = 已編輯
page-editing = 正在編輯
page-reply = 回覆
page-replying = 回覆
page-cancel = 取消
page-chart = 圖表。數字見下方文字。
page-too-long = 一則訊息最多 4096 個字。
local-me = 你的朋友
local-sample = 範例
local-caregiver = 預覽（不是真人）
page-attach = 匯入檔案
page-too-large = 這個檔案超過了 100 MB 的上限。
