# The exports of messaging apps. readers/lines.py and readers/rows.py explain the fields.

# Parts of the regular expressions below, where they are written <date>.
parts:
  date: '(?P<date>\d{1,4}\u200f?[-/.年] ?\d{1,4}\u200f?[-/.月] ?\d{1,4}日?)'
  minutes: '(?:[上下]午 ?|午[前後] ?)?\d\d?:\d\d'
  pm: '(?:\s?(?:[AP]M|[ap]m)\b)?'
  half_day: '(?:[^\W\d][^\d\]:-]{0,9}?)?' # PM, p. m., 下午 or klo, in any locale.
  weekday: '[(（]?[^\W\d]{1,9}\.?[)）]?'
  typed_name: '(?P<name>[^\s:："#{*>|-](?:[^\s:：，。,!?*]{0,20} ){0,3}[^\s:：，。,!?*]{0,20})'
  colon: '(?:：|(?<!\d):(?![/()])|:(?![\d/()]))'

lines:
  WeChatMsg, WeFlow and QQ:
    header: '<date> (?P<time><minutes>:\d\d<pm>)(?:[ \t]+(?!- )(?P<name>.*))?'
    divider: '={60,}|消息分组[:：].*|消息对象[:：](?P<chat>.*)|消息记录（此消息记录为文本格式.*'
    blank_line_above: true
    senders: ["'(?P<name>.+)'", '(?:【[^】]*】)?(?P<name>.{0,80})[(<](?P<account>\d{5,}|[^\s@]+@\S+)[)>]']
    not_a_sender: '\(10000(?:00)?\)$'
  forge, without seconds:
    header: '<date> ?(?P<time><minutes><pm>)(?:[ \t]+(?!- )(?P<name>.*))?'
    blank_line_above: true
  forge, with the name below:
    header: '<date> ?(?P<time><minutes>(?::\d\d)?<pm>)'
    blank_line_above: true
    name_below: true
  WhatsApp:
    header: '\[?<date>\.?[,،]?\s(?P<time><half_day>\d\d?[:.]\d\d?(?:[:.]\d\d?)?\s?<half_day>)(?:\]:?|\s[-–]|:)\s(?:(?P<name>.+?):(?:\s|$))?(?P<text>.*)'
    # A notice quotes a group's new subject, which may hold a colon: the quotation is then still open.
    not_a_sender: '\s"[^"]*$|[„«「][^“”»」]*$|^[^„]*“[^”]*$'
    # iOS opens what it wrote itself with an invisible mark, in every language.
    cuts: '\A\u200e(?!\S+\.\w{3,4} \()[\s\S]*'
  a time, a name and a colon:
    header: '<date>\.?,? (?P<time>\d\d?[:.]\d\d(?:[:.]\d\d)?<pm>) (?!- )(?:(?P<name>.+?)(?:: |：))?(?P<text>.*)'
  LINE:
    header: '(?P<time><minutes><pm>)(?:\t| {2,})(?:(?P<name>[^\t]+?)(?:\t| {2,}))?(?P<text>.*)'
    divider: &day '(?:<weekday>, )?<date> ?(?:<weekday>)?'
    quotes_several_lines: true
  LINE, with spaces:
    needs: '^\[LINE\]|^\d{4}\.\d\d\.\d\d <weekday>$'
    header: '(?P<time><minutes><pm>) (?P<name>\S+)(?P<text>.*)'
    divider: *day
    quotes_several_lines: true
    names_run_on: true
  WeChatMsg, for training:
    needs: &stars '^\*{20}(?P<date>[^*\n]{6,30})\*{20}'
    header: '<typed_name><colon>(?P<text>.*)'
    divider: *stars
    cuts: '\[[a-z_ ]{2,20} x{3,}\]'
    # It joins bubbles with spaces. Where words are not spaced, a space was most likely the end of one.
    bubble_end: '(?<=[\u3001-\u9fff\uff01-\uff5e\]]) (?=[\u3001-\u9fff\[])'
  typed:
    header: '(?:\[?(?P<time><minutes>(?::\d\d)?<pm>)\]? )?(?:\*\*)?<typed_name>(?:\*\*| (?=: ))?<colon>(?:\*\* )?(?P<text>.*)'
    divider: *day
    last_resort: true

rows:
  WeChatMsg, PyWxDump and WeClone:
    marks: [is_sender]
    account: [Sender, talker]
    names: [Remark, NickName, Sender, talker]
    text: [StrContent, msg]
    time: [CreateTime]
    room: [room_name, TalkerId]
    exporter_if: {is_sender: &set ['1', 'true']}
    typed_only_if: {Type: &typed ['1', text, 文本, 文本消息, 引用回复, 引用消息], type_name: *typed}
    untyped_if: {is_forward: *set}
    notice_if: {Type: &notices ['10000', '10002', system, 系统通知, 系统消息], type_name: *notices}
  WeChatMsg, newer:
    marks: [消息ID]
    names: [发送人, 备注, 昵称]
    text: [内容]
    time: [时间]
    typed_only_if: {类型: *typed}
    notice_if: {类型: *notices}
  WeFlow:
    marks: [isSend]
    account: [senderUsername]
    names: [senderDisplayName]
    text: [content]
    time: [createTime]
    exporter_if: {isSend: *set}
    typed_only_if: {type: *typed}
    notice_if: {isSend: [none], type: *notices}
  ChatLab:
    marks: [accountName]
    account: [sender]
    names: [accountName, groupNickname]
    text: [content]
    time: [timestamp]
    typed_only_if: {type: ['0', '25']}
    notice_if: {_type: [header, member], type: ['80', '81']}
  Telegram:
    marks: [from, date]
    account: [from_id]
    names: [from]
    text: [text]
    time: [date_unixtime, date]
    untyped_if: {forwarded_from: [any], via_bot: [any]}
    notice_if: {type: [service, unsupported]}
  QQChatExporter:
    account: [sender.uin, sender.uid]
    names: [sender.name]
    text: [content.text]
    time: [timestamp]
    untyped_if: {recalled: *set, isRecalled: *set}
    notice_if: {system: *set, isSystemMessage: *set}
  DiscordChatExporter:
    account: [author.id]
    names: [author.name, author.nickname]
    text: [content]
    time: [timestamp]
    typed_only_if: {type: [default, reply]}
  Messenger and Instagram:
    marks: [timestamp_ms]
    names: [sender_name]
    text: [content]
    time: [timestamp_ms]
    untyped_if: {call_duration: [any], is_unsent: *set}
    newest_first: true
    stored_as_latin_1: true
  a plain list:
    names: [sender_name, sender.name, sender, speaker, from, author, name, user, talker, 发送人, 发送者]
    text: [text, content, message, msg, 内容, 消息]
    time: [timestamp, time, datetime, date, create_time, 时间]
    untyped_if: {is_forward: *set, forwarded: *set}
    notice_if: {type: [system]}
