<?xml version="1.0" encoding="UTF-8"?>
<deIdi2b2>
  <TEXT><![CDATA[Nothing to hide here.]]></TEXT>
  <TAGS>
  </TAGS>
</deIdi2b2>
