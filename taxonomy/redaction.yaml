# Words that identify nobody, and that annotators often include in a span: the title in "Mr Novak", the "no." in front
# of a case number, the "about" in front of an amount. A span counts as hidden even if these stay readable.
# Letter case is ignored. Keep the list short: a surname or a code that is spelled like one of them is forgiven too.
forgiven: [about, mr, mrs, ms, "no", nr]
