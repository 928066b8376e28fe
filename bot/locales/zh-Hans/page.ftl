## The local chat page

page-me = 我的日记
page-sample = 示例
page-caregiver = 守护人
page-status = 私密，只在这台电脑上
page-offline = 未连接。Moodcast 还在运行吗？
page-sample-note = 这是语言模型写的示例日记。它和你的日记分开存放，每次启动 Moodcast 都会重置。
page-caregiver-note = 这里预览守护人看到的内容。提醒只有通过 Telegram 才能发给真人。
page-caregiver-empty = 这里还是空的。在你的日记里发 /care，邀请一个人，再打开那个链接。
page-placeholder = 今天怎么样？
page-send = 发送
page-commands = 命令
page-edit = 编辑
page-edited = 已编辑
page-editing = 正在编辑
page-reply = 回复
page-replying = 回复
page-cancel = 取消
page-chart = 图表。数字见下方文字。
page-too-long = 一条消息最多 4096 个字。
local-me = 你的朋友
local-sample = 示例
local-caregiver = 预览（不是真人）
page-attach = 导入文件
page-too-large = 这个文件超过了 100 MB 的上限。
