# What make_gold.py builds the tickets from. All of it is model-written. A name in braces is filled in and labelled.

personal:
  - "My name is {PERSON} and I was charged twice this month."
  - "This is {PERSON}, writing about a parcel that never came."
  - "Could you put the account in my partner's name, {PERSON}?"
  - "I spoke to {FIRST} on the phone, who promised a refund."
  - "The booking is under Dr {LAST}, for two nights."
  - "Mrs {LAST} asked me to write because she can't log in."
  - "{FIRST} set the router up, but {FIRST} has since moved out."
  - "Please tell {PERSON} that the keys are with the neighbour."
  - "hi its {lower_person} again, still no reply"
  - "ACCOUNT HOLDER: {UPPER_PERSON}"
  - "The form spells me {PERSON}, which is right, but the invoice for {LAST} has a typo."
  - "You can reach me at {EMAIL}."
  - "Send the receipt to {EMAIL} and not to the old address."
  - "I signed up as {EMAIL}, but the reset link never arrives."
  - "Copy in {PERSON} ({EMAIL}) when you answer."
  - "Write to {SPELLED_EMAIL}, as your form rejects it."
  - "Call me on {PHONE} after lunch."
  - "My mobile is {PHONE}."
  - "The code was sent to {PHONE}, which I no longer use."
  - "{FIRST} can open the gate, just ring {PHONE}."
  - "Tel. {PHONE}"
  - "The card is {CREDIT_CARD}, and it was declined twice."
  - "Please take {CREDIT_CARD} off my profile."
  - "I paid with {CREDIT_CARD} on {DATE}."
  - "Refund it to {IBAN}, please."
  - "The transfer came from {IBAN}, held by {PERSON}."
  - "For the credit check, my SSN is {SSN}."
  - "You asked for my social security number: {SSN}."
  - "The tax form shows {SSN}, and that is correct."
  - "Deliver it to {STREET_ADDRESS}, {CITY}."
  - "We have moved to {STREET_ADDRESS} in {CITY}."
  - "The driver left it outside {STREET_ADDRESS} in the rain."
  - "Billing address: {PERSON}, {STREET_ADDRESS}, {CITY}"
  - "I live in {CITY}, where nobody delivers on Sundays."
  - "I was born on {DATE}, if you need to check."
  - "My date of birth is {DATE}."
  - "I had surgery on {DATE} and missed the deadline."
  - "I work at {ORGANIZATION}, so send it to reception."
  - "My employer, {ORGANIZATION}, pays for this plan."
  - "{PERSON} from {ORGANIZATION} approved the order."
  - "Someone logged in from {IP_ADDRESS}, and it wasn't me."
  - "Our office address {IP_ADDRESS} seems to be blocked."

# No personal data, though much of it looks the part.
harmless:
  - "The Victoria sponge mix arrived crushed."
  - "Does the Jordan backpack come in green?"
  - "I would like to swap the Chelsea boots for a larger size."
  - "The Madison sofa is out of stock again."
  - "Will the Oslo lamp fit a standard bulb?"
  - "Your Paris travel guide has pages missing."
  - "May I have a copy of the terms?"
  - "Bill me at the end of the month, please."
  - "Mark this as urgent."
  - "Grace periods aren't explained anywhere."
  - "The app crashes since version 10.4.2.1."
  - "It shows error 0x80070057 and then closes."
  - "The part number on the box is 415-220-9087."
  - "The barcode reads 4006381333931."
  - "The model is XK-4471-2290, the one with the steel lid."
  - "The manual's ISBN is 978-1-4028-9462-6."
  - "Your help page at https://help.example.com/returns gives a 404."
  - "It works in Firefox but not in Safari."
  - "The export to Excel drops the last column."
  - "Is the shop open on Christmas Eve?"
  - "Delivery was meant to take three days."
  - "The sale price was 49.99, and the till showed 59.99."
  - "The warranty runs for 24 months."
  - "Does it ship with a UK plug?"
  - "The screen flickers when the battery is low."
  - "Nothing happens when I press the button."
  - "I have already tried turning it off and on."
  - "The packaging was excellent, by the way."
  - "How do I turn off the weekly digest?"
  - "The blue one is fine, but the grey one leaks."

greetings: ["", "", "Hello,\n", "Hi there. ", "Dear support team,\n\n", "Good morning. "]
endings: ["", "", " Thanks.", " Please help!", "\n\nKind regards"]
signatures: ["\n\nBest,\n{FIRST}", "\n\n{PERSON}", " Thanks, {FIRST}", "\n--\n{PERSON}\n{ORGANIZATION}"]

first_names: [Amara, Bjørn, Carmen, Dmitri, Elif, Farid, Grace, Hiroshi, Imogen, José, Kwame, Leila, Mark, Nadia, Olumide,
              Priya, Quentin, Rose, Siobhán, Tomasz, Uma, Victor, Will, Ximena, Yusuf, Zoë, Emily, James, Sarah, David]
last_names: [Adeyemi, Baker, Castellanos, Dąbrowski, Eriksen, Fujimoto, Green, Haddad, Iyer, Jablonski, Kowalczyk, Lindqvist,
             Müller, Nguyen, O'Rourke, Papadakis, Rasmussen, Stone, Thibodeaux, van der Meer, Whitlock, Yilmaz, Smith-Okoro]
streets: [Alder Grove Road, Harbor Street, Mill Lane, Larkspur Avenue, Quarry Close, North Fenwick Drive, Juniper Court]
cities: [Leeds, Portland, Tromsø, Reading, Duluth, Cork, Halifax, Mobile, Utrecht, Dunedin, Santa Fe, Gdańsk]
organizations: [Brightwater Logistics, Fennel & Oak, Norvale Dental, Tidewell Insurance Ltd, Quillon Labs, Ashgrove Primary School]
# Numbers that payment systems publish for tests, and the examples of the IBAN registry.
cards: ["4111111111111111", "5555555555554444", "4012888888881881", "378282246310005", "6011111111111117"]
ibans: [GB29NWBK60161331926819, DE89370400440532013000, NL91ABNA0417164300, FR1420041010050500013M02606]
