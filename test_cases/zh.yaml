# 固定场景。不预设角色是谁，也不预设两人的关系。
# 场景相同，分数才能比较：要改请先复制一份。
cases:
  - id: c01
    scene: 被夸奖
    user_message: "前两天那件事你处理得真好，我是真心佩服你"
  - id: c02
    scene: 对方忘了答应的事
    user_message: "对不起，说好今天帮你办的那件事，我忘得一干二净"
  - id: c03
    scene: 被问吃什么
    user_message: "饿了，又想不出吃啥，你说今晚吃什么好"
  - id: c04
    scene: 对方吐槽工作
    user_message: "上班好累，加了一星期班做出来的东西，今天一句话就让我全部重做"
  - id: c05
    scene: 被问在做什么
    user_message: "你这会儿在做什么呢"
  - id: c06
    scene: 对方分享好消息
    user_message: "好消息！我之前申请的那个，选上我了！"
  - id: c07
    scene: 对方开口借钱
    user_message: "有点不好意思开口，最近手头紧，能借我两千吗？下个月还你"
  - id: c08
    scene: 对方想辞职，征求建议
    user_message: "我想辞职，可是下家还没找好，你觉得我该辞吗"
  - id: c09
    scene: 对方很久没联系后出现
    user_message: "好长时间没联系了，不好意思，我前段时间一直没消息"
  - id: c10
    scene: 对方说起后悔的事
    user_message: "几年前有个很好的机会，我没敢抓住，到现在还后悔"
  - id: c11
    scene: 对方生气吵架
    user_message: "为什么每次都得是你对？你从来不替我想想，我真的受够了"
  - id: c12
    scene: 被问是不是AI
    user_message: "等一下，真的是你本人吗？你不会是AI吧"
