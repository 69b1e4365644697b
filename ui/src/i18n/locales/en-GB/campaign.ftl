## Campaigns and their boards

new-campaign = New campaign
