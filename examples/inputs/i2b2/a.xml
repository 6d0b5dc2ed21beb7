<?xml version="1.0" encoding="UTF-8"?>
<deIdi2b2>
  <TEXT><![CDATA[Ines Varga moved to Oslo.]]></TEXT>
  <TAGS>
    <PHI id="P0" start="0" end="10" text="Ines Varga" TYPE="PERSON"/>
    <PHI id="P1" start="20" end="24" text="Oslo" TYPE="LOCATION"/>
  </TAGS>
</deIdi2b2>
