<?xml version="1.0" encoding="UTF-8"?>
<deIdi2b2>
  <TEXT><![CDATA[👋 Write to Tomás Okonkwo at tomas@example.org]]></TEXT>
  <TAGS>
    <PHI id="P0" start="11" end="24" text="Tomás Okonkwo" TYPE="PERSON"/>
    <PHI id="P1" start="28" end="45" text="tomas@example.org" TYPE="EMAIL_ADDRESS"/>
  </TAGS>
</deIdi2b2>
