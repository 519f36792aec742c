# `check` is the acceptance test. It lies outside the corpus, so the agent can neither read nor edit it.
- id: fine-cap
  task: A fine must never exceed the cap in the policy.
  expected_files: [lending/fines.py, lending/policy.py]
  check: from lending.fines import *; assert (fine_cents(2), fine_cents(90)) == (40, 500)
- id: loan-limit
  task: A member who has reached the loan limit can still borrow one more book.
  expected_files: [lending/loans.py, lending/policy.py]
  check: from lending.loans import *; from lending.members import *; assert not may_borrow(Member("A", 30, 5))
- id: renewal-limit
  task: A loan can be renewed once more than the renewal limit allows.
  expected_files: [lending/renewals.py, lending/policy.py]
  check: from lending.renewals import *; assert may_renew(1, False) and not may_renew(2, False)
- id: cents
  task: An overdue notice shows 105 cents as 1.5, not as 1.05.
  expected_files: [lending/money.py, lending/notices.py]
  check: from lending.money import *; assert format_cents(105) == "1.05"
- id: isbn-spaces
  task: Finding a book by its ISBN fails when the ISBN has spaces in it.
  expected_files: [lending/books.py, lending/catalogue.py]
  check: from lending.books import *; assert clean_isbn("0 19-1") == "0191"
- id: title-case
  task: The search for titles should ignore upper and lower case.
  expected_files: [lending/catalogue.py]
  check: from lending.catalogue import *; from lending.books import *; assert search_titles([Book("1", "Emma")], "EMMA")
- id: queue-order
  task: The member who reserved a book first should be next in line.
  expected_files: [lending/reservations.py]
  check: from lending.reservations import *; assert next_in_line(["first", "second"]) == "first"
- id: child-age
  task: A member counts as a child until the age of 14, and borrows under the child loan limit.
  expected_files: [lending/members.py, lending/loans.py]
  check: from lending.members import *; assert is_child(Member("A", 13)) and not is_child(Member("A", 14))
