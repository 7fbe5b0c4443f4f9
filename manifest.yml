display_information:
  name: 창구
  description: 세금과 회사 생활에 관한 질문에 근거와 함께 답해요.
features:
  bot_user:
    display_name: changgu
    always_online: true
  app_home:
    home_tab_enabled: true
    messages_tab_enabled: true
    messages_tab_read_only_enabled: false
oauth_config:
  scopes:
    bot:
    - app_mentions:read
    - channels:history
    - channels:read
    - chat:write
    - files:write
    - groups:history
    - groups:read
    - im:history
    - im:read
    - im:write
    - mpim:history
    - mpim:read
    - reactions:write
    - usergroups:read
    - users:read
    - users:read.email
settings:
  event_subscriptions:
    bot_events:
    - app_home_opened
    - app_mention
    - channel_shared
    - member_joined_channel
    - message.channels
    - message.groups
    - message.im
    - message.mpim
    - user_change
    - user_guest_status_changed
  interactivity:
    is_enabled: true
  socket_mode_enabled: true
  org_deploy_enabled: false
  token_rotation_enabled: false
