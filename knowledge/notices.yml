# What an import can report, in English for the command line and in Korean for the console.
# {name} stands for a value. The Korean holds its own remedy, since the console has forms where the command has options.

# Documents
kept_both:
  cause: "it may or may not be an edition of {other!r} ({name}), so both are kept and this one is {title!r}"
  remedy: if it is, import it again with --replaces
  korean: ‘{other}’({name})의 새 판인지 분명하지 않아요. 둘 다 두면 이 파일은 ‘{title}’ 제목으로 저장해요.
file_was_skipped:
  cause: it was skipped, since files of its type are not read
  remedy: save it as PDF or DOCX, or take it out of the folder
  korean: 읽을 수 없는 형식이라 건너뛰었어요. PDF나 DOCX로 저장해 주세요.
title_is_taken:
  cause: another document is titled {title!r}
  remedy: choose another title
  korean: ‘{title}’ 제목의 문서가 이미 있어요. 다른 제목을 적어 주세요.
choice_for_one_file:
  cause: --replaces and --title apply to exactly one file
  korean: 파일 하나에만 쓸 수 있는 선택이에요.
edition_waits:
  cause: it is not quoted until it takes effect on {day}
  korean: 시행일인 {day}부터 답변에 써요.
edition_is_earlier:
  cause: it is kept as an earlier edition, and {current} stays in force
  remedy: "`changgu docs restore` brings one back"
  korean: 이전 판으로만 보관해요. 답변에는 계속 {current}을 써요.
marked_for_hr:
  cause: it is marked {mark}, so only HR may read it
  remedy: "`changgu docs audience` changes that"
  korean: ‘{mark}’ 표시가 있어서 HR 전용으로 두어요.
stamped_for_hr:
  cause: a picture in it looks like a confidentiality stamp, so only HR may read it
  remedy: "if it is none, `changgu docs audience` changes that"
  korean: 대외비 도장처럼 보이는 그림이 있어서 HR 전용으로 두어요. 도장이 아니면 볼 수 있는 사람을 바꿔 주세요.
pay_for_hr:
  cause: a table in it gives people's pay or ratings by name, so only HR may read it
  remedy: "`changgu docs audience` changes that"
  korean: 개인별 급여나 평가가 적힌 표가 있어서 HR 전용으로 두어요.
only_hr_may_widen:
  cause: only HR may open an HR-only document to others
  korean: HR 전용 자료의 공개 범위는 HR 담당자만 넓힐 수 있어요.
close_to_hr_document:
  cause: it is close to the HR-only {title!r}, so only HR may read it
  remedy: "`changgu docs audience` changes that"
  korean: HR 전용 문서인 ‘{title}’ 문서와 비슷해서 HR 전용으로 두어요.
statutes_are_public:
  cause: a statute is always public
  korean: 법령은 누구나 볼 수 있어요.
nothing_earlier:
  cause: "{what} has no earlier version to go back to"
  korean: 되돌릴 이전 판이 없어요.
no_such_version:
  cause: the history holds no version {key!r}
  korean: 그 판은 이제 이력에 없어요. 이미 되돌렸거나 보관 기간이 지났어요.
dated_edition:
  cause: the edition of {day} ({name})
  korean: "{day} 판 ({name})"
undated_edition:
  cause: an undated edition ({name})
  korean: 날짜가 없는 판 ({name})
audience_changes:
  cause: its audience changes from {before} to {after}
  korean: "볼 수 있는 사람이 바뀌어요: {before} → {after}"
resident_registration_masked:
  cause: "{count} resident registration {numbers} masked"
  korean: 주민등록번호 {count}개를 가렸어요.
hwp_3_file:
  cause: it is an HWP 3 file
  remedy: open it in 한글 and save it as HWP or HWPX
  korean: 아주 오래된 한글 파일이에요. 한글에서 HWP나 HWPX로 다시 저장해 주세요.
unsupported_content:
  cause: it is a kind of file that is not read, or an archive nested too deep
  remedy: save it as {supported}
  korean: 읽을 수 없는 형식이에요. {supported} 가운데 하나로 저장해 주세요.
not_what_its_name_says:
  cause: "it is not a {kind} file inside: it is damaged or under DRM"
  remedy: if it is text, name it .txt
  korean: "{kind} 파일로 읽을 수 없어요. 손상됐거나 DRM이 걸렸을 수 있어요."
unsupported_suffix:
  cause: "{suffix} files are not read"
  remedy: save it as {supported}
  korean: "{suffix} 파일은 읽을 수 없어요. {supported} 가운데 하나로 저장해 주세요."
no_text_was_read:
  cause: no text could be read ({why})
  korean: 읽을 수 있는 글자가 없어요. {why}
holds_no_text:
  cause: it holds no text
  korean: 읽을 수 있는 글자가 없어요.
no_document_titled:
  cause: no document is titled {title!r}
  korean: ‘{title}’ 문서가 없어요.
names_several_documents:
  cause: "{title!r} names several documents"
  remedy: give one of {ids}
  korean: "‘{title}’ 문서가 여럿이에요. 하나를 골라 주세요: {ids}"

# Files
reading_too_costly:
  cause: reading it takes more time or memory than a file of its size is given
  remedy: remove stray cells and oversized tables, or copy its content into a new file
  korean: 파일 크기에 비해 읽는 데 시간이나 메모리가 너무 많이 들어요. 멀리 떨어진 칸이나 지나치게 큰 표를 지우거나, 내용을 새 파일에 복사해서 올려 주세요.
supported_formats:
  cause: PDF, Word, HWP, PPTX, Excel, CSV, HTML, Markdown or text
  korean: PDF, Word, 한글, PPTX, 엑셀, CSV, HTML, Markdown, 텍스트
locked:
  cause: it is encrypted or under DRM
  remedy: import a copy saved without the password or protection
  korean: 암호나 DRM이 걸린 파일이에요. 보호를 푼 사본을 올려 주세요.
not_a_file:
  cause: it is not a file
  korean: 파일이 아니에요.
cannot_read:
  cause: cannot read the file ({cause})
  korean: 파일을 읽을 수 없어요. ({cause})
file_empty:
  cause: the file is empty
  korean: 빈 파일이에요.
damaged:
  cause: it is damaged ({cause})
  remedy: open it and save it again
  korean: 손상된 파일이에요. 열어서 다시 저장해 주세요.
no_readable_file:
  cause: there is no {supported} file in {places}{others}
  korean: "{places}에 읽을 수 있는 형식({supported})의 파일이 없어요."
cannot_open_folder:
  cause: "cannot open the folder {folder}: {cause}"
  korean: "{folder} 폴더를 열 수 없어요. ({cause})"
embedded_document:
  cause: a document embedded in this one was not read
  remedy: save the file again in Word
  korean: 안에 삽입된 다른 문서는 읽지 못했어요. Word에서 다시 저장해 주세요.
old_office_file:
  cause: it is an old Office file
  remedy: save it as {supported}
  korean: 예전 형식의 오피스 파일이에요. {supported} 가운데 하나로 저장해 주세요.
needs_libreoffice:
  cause: a .doc or RTF file is read through LibreOffice, which is not installed
  remedy: install it, or save the file as DOCX
  korean: DOC와 RTF 파일은 서버에 LibreOffice가 있어야 읽을 수 있어요. Word에서 DOCX로 저장해서 올려 주세요.
libreoffice_failed:
  cause: "LibreOffice could not open it: the file is damaged or has a password, or LibreOffice Writer is missing"
  remedy: save it as DOCX
  korean: 파일을 열지 못했어요. 손상됐거나 암호가 걸렸을 수 있어요. Word에서 DOCX로 저장해서 올려 주세요.
too_many_files:
  cause: it holds more than the limit of {limit:,} files
  remedy: export fewer pages at a time
  korean: 압축 파일 안의 파일이 {limit:,}개를 넘어요. 나눠서 내보낸 뒤 올려 주세요.
file_holds_several:
  cause: the file holds {count} documents, and --replaces, --title and --url apply to one
  korean: 문서 {count}개가 든 파일이라 제목이나 주소를 하나로 정할 수 없어요.
linked_table_missing:
  cause: the table that it links to ({name}) was not imported
  remedy: import the export's whole folder or ZIP file
  korean: 이 페이지에 연결된 표({name})는 읽지 못했어요. 내보낸 ZIP 파일을 그대로 올려 주세요.
hidden_slides:
  cause: hidden slides were not read ({numbers})
  korean: 숨긴 슬라이드({numbers}번)는 읽지 않았어요.
hidden_cells_not_read:
  cause: hidden rows and columns were not read
  korean: 숨긴 행과 열은 읽지 않았어요.
lists_read_apart:
  cause: from row {row}, what stands left and right of the empty column {column} was read as two tables
  remedy: if it is one table, delete that column
  korean: "{row}행부터 빈 {column}열의 왼쪽과 오른쪽을 서로 다른 표로 읽었어요. 하나의 표라면 그 열을 지우고 다시 올려 주세요."
sheet_lists_people:
  cause: it lists people, and a document's rows are quoted to all its readers
  remedy: import it as a table, such as with `changgu import people`, or take the list out
  korean: 사람 명단이 든 표는 문서로 올릴 수 없어요. 임직원 명부나 연차 현황 같은 표로 올리거나, 명단을 빼고 올려 주세요.
page_is_a_persons_record:
  cause: it is one person's row of a staff table, and a document is quoted to all its readers
  remedy: import the table with `changgu import people`, and leave its pages out of the export
  korean: 구성원 한 사람의 기록이라 문서로 올리지 않았어요. 표는 임직원 명부로 올리고, 내보낼 때 이 페이지는 빼 주세요.
sheet_has_audiences:
  cause: it says who may read each row, and a document has one audience
  remedy: import it with `changgu import {kind}`
  korean: 행마다 공개 범위가 있는 표는 문서로 올릴 수 없어요. FAQ나 프로젝트 목록으로 올려 주세요.
distribution_copy:
  cause: it is a 배포용 file, whose text is encrypted
  remedy: import the original, or a PDF of it
  korean: 배포용 문서는 읽을 수 없어요. 원본이나 PDF로 올려 주세요.
maybe_misread:
  cause: part of it may have been misread ({doubt})
  korean: 일부를 잘못 읽었을 수 있어요. ({doubt})
nested_too_deep:
  cause: its tables or other parts are nested more than {deepest} deep
  remedy: move the inner ones out
  korean: 표 안의 표처럼 겹친 부분이 {deepest}겹을 넘어요. 안쪽 표를 밖으로 꺼내 주세요.
file_too_large:
  cause: "{subject} over the limit of {size} MB"
  remedy: split it into smaller files
  korean: 크기 한도({size}MB)를 넘어요. 파일을 나눠서 올려 주세요.
unpacks_too_large:
  cause: it unpacks to more than {times} times its size
  remedy: copy its content into a new file
  korean: 압축을 풀면 크기가 {times}배를 넘어요. 내용을 새 파일에 복사해서 올려 주세요.
text_too_large:
  cause: its text comes to more than {times} times its size
  remedy: shorten what is merged or repeated
  korean: 읽어 낸 글이 파일 크기의 {times}배를 넘어요. 병합되거나 반복되는 긴 글을 줄여 주세요.
table_too_large:
  cause: a table spans more than the limit of {limit:,} cells
  remedy: split it
  korean: 표 하나가 {limit:,}칸을 넘어요. 표를 나눠 주세요.
sheet_reaches_past_limit:
  cause: the sheet reaches to {reach}, past the limit of {limit:,} cells
  remedy: delete stray cells and unused columns
  korean: 시트가 {reach} 칸까지 이어져서 한도({limit:,}칸)를 넘어요. 표에서 멀리 떨어진 칸이 있는 행과 열을 지워 주세요.
sheet_too_large:
  cause: the sheet spans more than the limit of {limit:,} cells
  remedy: delete stray cells and unused columns
  korean: 시트가 {limit:,}칸을 넘어요. 표에서 멀리 떨어진 칸이 있는 행과 열을 지워 주세요.
too_many_pages:
  cause: it is over the limit of {pages:,} pages
  remedy: split it into smaller files
  korean: "{pages:,}쪽을 넘어요. 파일을 나눠서 올려 주세요."
page_could_not_drawn:
  cause: "the page could not be drawn: {cause}"
  korean: 쪽을 그림으로 만들지 못했어요. ({cause})
sideways_text_not_read:
  cause: "sideways text beside the upright text was not read: {words}"
  korean: 본문 옆에 눕혀 쓴 글은 읽지 않았어요. ({words})
picture_not_read:
  cause: a picture or scan was not read
  remedy: "--transcribe has the model read it"
  korean: 그림이나 스캔은 읽지 못했어요. 모델로 그림을 읽도록 선택하거나 글자가 든 원본을 올려 주세요.
picture_not_inside_file:
  cause: a picture that is not inside the file was not read
  korean: 파일 밖에 연결된 그림은 읽지 못했어요.
picture_transcribed:
  cause: a picture or scan was transcribed by the model
  remedy: check it against the original
  korean: 그림을 모델이 읽었어요. 원본과 맞는지 확인해 주세요.
transcribing_failed:
  cause: a picture or scan was not read, because transcribing it failed ({cause})
  korean: 모델이 그림을 읽다가 실패했어요. ({cause})
picture_without_text:
  cause: "a picture or scan was not read: the model found no text in it"
  korean: 모델이 그림에서 글자를 찾지 못했어요.
quote_not_closed:
  cause: row {row} opens a quote (") that is not closed
  remedy: close or remove it
  korean: "{row}행의 큰따옴표가 닫히지 않았어요. 닫거나 지워 주세요."
file_not_spreadsheet:
  cause: the file is a {kind}, not a spreadsheet
  remedy: export the table as XLSX or CSV
  korean: "{kind} 파일은 표로 올릴 수 없어요. XLSX나 CSV로 저장해 주세요."
page_without_table:
  cause: the file is a web page or XML with no table in it
  remedy: open it in Excel and save it as XLSX
  korean: 파일에 표가 없어요. 엑셀에서 열어 XLSX로 저장해 주세요.
file_not_readable_workbook:
  cause: "the file is not a readable workbook: it is damaged, protected or another kind of document"
  remedy: save it again as XLSX or CSV
  korean: 손상됐거나 엑셀 파일이 아니에요. XLSX나 CSV로 다시 저장해 주세요.
read_as_western:
  cause: "line {line} is not UTF-8: the file is damaged or in a Western encoding, and was read as Windows-1252"
  remedy: check that line and any accented letters
  korean: "{line}번째 줄이 UTF-8이 아니어서 서유럽어로 읽었어요. 파일이 손상됐을 수도 있으니 깨진 글자가 없는지 확인해 주세요."
encoding_ambiguous:
  cause: "line {line} is not UTF-8, though other lines are: the file is damaged, or mixes encodings"
  remedy: check that line and save the file as UTF-8
  korean: "{line}번째 줄의 글자를 읽을 수 없어요. 파일이 손상됐거나 인코딩이 섞여 있어요. 그 줄을 확인하고 UTF-8로 다시 저장해 주세요."
ods_with_formats:
  cause: it has number formats, links or struck text, which are not read from an ODS file
  remedy: save it as XLSX
  korean: ODS 파일의 표시 형식, 링크, 취소선은 읽을 수 없어요. XLSX로 저장해 주세요.
not_text:
  cause: "it is not text in UTF-8, CP949 or UTF-16: it may be damaged, encrypted or locked by DRM"
  remedy: save it again as UTF-8
  korean: 글자를 읽을 수 없어요. 손상됐거나 암호나 DRM이 걸렸을 수 있어요. UTF-8로 다시 저장해 주세요.

# Records
faq_entry_incomplete:
  cause: an FAQ entry needs both a question and an answer
  korean: 질문과 답변을 모두 적어 주세요.
document_url_unusable:
  cause: --url takes a web address that starts with https:// or http://, and applies to exactly one file
  korean: 문서 주소는 https://로 시작해야 하고, 파일 하나에만 붙일 수 있어요.
faq_question_repeated:
  cause: the FAQ already has the question {question!r}
  remedy: change that entry
  korean: 같은 질문이 이미 있어요. FAQ 목록에서 ‘{question}’ 항목을 고쳐 주세요.
faq_names_the_asker:
  cause: the entry holds {detail!r}, which points to the person who asked
  remedy: take it out
  korean: ‘{detail}’ 부분은 물은 분을 알아볼 수 있는 정보예요. 빼고 다시 저장해 주세요.
console_entries_stay:
  cause: "what was written in the console stays in place of {count} of the sheet's rows: {names}"
  remedy: change or remove those entries in the console
  korean: "콘솔에서 쓴 답이 있는 질문 {count}개는 콘솔의 답을 그대로 두어요: {names}"
faq_link_not_web:
  cause: an FAQ entry's link must be a web address that starts with https:// or http://
  korean: 링크는 https://로 시작하는 웹 주소로 적어 주세요.
faq_audience_unknown:
  cause: an FAQ entry's audience must be employees, public or hr
  korean: 공개 범위를 골라 주세요.
no_row_usable:
  cause: "{file}: no row is usable (row {row}: {reason})"
  remedy: nothing was changed
  korean: "{file}: 쓸 수 있는 행이 하나도 없어요. {row}행: {reason}"
table_would_shrink:
  cause: "{file} has {rows:,} usable rows, and {kind} has {before:,} now"
  remedy: nothing was changed. See why with --dry-run, or pass --force to lose over half of them
  korean: 지금은 {before:,}행인데 새 파일은 {rows:,}행뿐이에요. 미리 보기에서 확인한 뒤 반영해 주세요.
most_rows_missing:
  cause: over half of the stored rows are not in this file
  remedy: check that it is the right one
  korean: 지금 있는 행의 절반 넘게 이 파일에 없어요. 맞는 파일인지 확인해 주세요.
unknown_field:
  cause: "{kind} has no field \"{field}\""
  remedy: its fields are {fields}
  korean: ‘{field}’ 항목은 없어요.
unknown_date_order:
  cause: the date order must be one of {orders}
  korean: 날짜 순서는 {orders} 가운데 하나여야 해요.
table_no_usable_rows:
  cause: the table has no usable rows
  korean: 쓸 수 있는 행이 없어요.
stale_balances:
  cause: balances for {years} are stale, and answers will say so
  korean: "{years}년 연차는 지난 자료라고 함께 안내해요."
no_current_staff:
  cause: the roster has 0 current staff
  korean: 재직자가 한 명도 없어요.
no_department_column:
  cause: there is no department column, so questions about teams cannot be answered
  korean: 부서 열이 없어서 팀에 대한 질문에는 답할 수 없어요.
no_holder_named:
  cause: no row says who holds its asset, so the bot cannot tell anyone which equipment they have
  remedy: if the sheet has such a column, name it with --column holder=HEADER
  korean: 사용자가 적힌 행이 없어서 누가 어떤 장비를 쓰는지 답할 수 없어요. 사용자 열이 있다면 직접 지정해 주세요.
column_guessed:
  cause: the column "{label}" was taken for {field} because of its values
  remedy: if that is wrong, leave it out with --column {field}=
  korean: ‘{label}’ 열은 값을 보고 {field} 열로 읽었어요. 아니라면 열을 직접 지정해 주세요.
no_manager_named:
  cause: no manager is named, so each team's head counts as its members' manager and sees their leave
  korean: 상사가 적혀 있지 않아서 각 팀의 팀장(조직장)을 상사로 봐요. 상사는 팀원의 연차를 볼 수 있어요.
current_staff_no_email:
  cause: "{count:,} of the current staff have no e-mail, so cannot ask about themselves: {names}"
  korean: "재직자 {count:,}명은 이메일이 없어서 본인의 연차나 장비를 물어볼 수 없어요: {names}"
shared_email:
  cause: "{count:,} e-mail address(es) belong to several people, and identify none: {names}"
  korean: "이메일 {count:,}개는 여러 사람에게 적혀 있어서 본인 확인에 쓸 수 없어요: {names}"
namesakes:
  cause: "{count:,} of the {role} named in {kind} fit several namesakes"
  remedy: "give an employee number or e-mail: {names}"
  korean: "{kind}에 적힌 {count:,}명은 동명이인이 있어요. 사번이나 이메일을 함께 적어 주세요: {names}"
not_in_roster:
  cause: "{count:,} of the {role} named in {kind} are not in the roster: {names}"
  korean: "{kind}에 적힌 {count:,}명은 임직원 명부에서 찾지 못했어요: {names}"
cell_holds_spreadsheet_error:
  cause: a cell holds a spreadsheet error and was read as empty
  korean: "#REF! 같은 수식 오류가 있는 칸은 빈칸으로 읽었어요."
lone_cell:
  cause: a single cell, such as a heading or a note
  korean: 제목이나 안내문처럼 한 칸만 적힌 행이에요.
more_cells_than_header:
  cause: more cells than the header has
  remedy: put quotes around a value that holds the separator
  korean: 머리글보다 칸이 많아요. 쉼표가 든 값은 큰따옴표로 감싸 주세요.
fewer_cells_than_header:
  cause: fewer cells than the header has
  remedy: the last ones were read as empty
  korean: 머리글보다 칸이 적어요. 뒤쪽은 빈칸으로 읽었어요.
total_row:
  cause: a total
  korean: 합계 행이에요.
repeated_header:
  cause: a repeated header
  korean: 머리글이 다시 나온 행이에요.
resident_number_removed:
  cause: what looks like a resident number was removed from {field}
  korean: ‘{field}’ 칸에서 주민등록번호로 보이는 숫자를 지웠어요.
unknown_column:
  cause: there is no column "{name}" for {field}
  korean: ‘{name}’ 열이 없어요.
column_looks_like_pay:
  cause: the column "{name}" looks like pay, personal data or remarks, which are never stored
  korean: ‘{name}’ 열은 급여나 개인정보, 비고로 보여서 저장할 수 없어요.
lists_side_by_side:
  cause: two lists stand side by side, and the second has its {field} in column {column}
  remedy: put one under the other, or each on a sheet of its own
  korean: 목록 두 개가 나란히 있어요({column}열에 ‘{field}’ 열이 또 있어요). 한 목록 아래로 이어 붙이거나 시트를 나눠서 올려 주세요.
rival_columns:
  cause: the columns {first} and {second} ("{label}") could both be {field}
  remedy: pick one, as in --column {field}={first}
  korean: "{first}열과 {second}열이 모두 ‘{field}’ 열로 보여요. 아래에서 하나를 골라 주세요."
sheet_of_leavers:
  cause: every row of the sheet "{sheet}" counts as a leaver or as disposed of
  korean: ‘{sheet}’ 시트의 행은 모두 퇴사자나 폐기 자산으로 봤어요.
struck_row:
  cause: it is struck through
  korean: 취소선이 그어진 행이에요.
struck_person:
  cause: struck through, so the person is taken to have left
  korean: 취소선이 그어져 있어서 퇴사자로 보아요.
struck_cell:
  cause: a cell that is struck through was left empty
  korean: 취소선이 그어진 칸은 비워 두었어요.
hidden_rows:
  cause: hidden in the sheet, and read like any other
  korean: 숨겨진 행도 함께 읽었어요.
above_header_not_read:
  cause: above the header, and not read
  korean: 머리글보다 위에 있어서 읽지 않았어요.
field_empty:
  cause: "{field} is empty"
  remedy: only a merged cell or 〃 takes the value above
  korean: ‘{field}’ 칸이 비어 있어요. 위 행과 같다면 셀을 병합하거나 〃를 적어 주세요.
workbook_no_visible_sheet:
  cause: the workbook has no visible sheet
  remedy: name one with --sheet
  korean: 시트가 모두 숨겨져 있어요. 아래에 읽을 시트 이름을 적어 주세요.
sheet_not_read:
  cause: the {hidden}sheet "{sheet}" was not read
  korean: ‘{sheet}’ 시트는 읽지 않았어요.
unknown_sheet:
  cause: there is no sheet "{name}"
  remedy: "the sheets are: {names}"
  korean: "‘{name}’ 시트가 없어요. 있는 시트: {names}"
looks_like_other_table:
  cause: its columns look like {other}, not {kind}
  remedy: if it is {kind}, pass --column {field}=HEADER
  korean: 이 파일은 ‘{other}’ 자료로 보여요. 종류를 맞게 골랐다면 아래에서 열을 직접 골라 주세요.
found_no_header_column:
  cause: found no header with a column for {field} (such as {examples})
  remedy: add one, or name it with --column {field}=HEADER
  korean: ‘{field}’ 열을 찾지 못했어요. 머리글을 고치거나 아래에서 열을 직접 골라 주세요.
rival_sheets:
  cause: the sheets {names} could each be the table
  remedy: pick one with --sheet, or all with --sheet '*'
  korean: "표로 읽을 수 있는 시트가 여럿이에요: {names}. 아래 ‘시트’에 하나를 적어 주세요. 모두 읽으려면 *를 적어요."
repeated_row:
  cause: the same as row {row}
  korean: "{row}행과 내용이 같아요."
rows_contradict_each_other:
  cause: rows {one} and {other} contradict each other
  remedy: keep one
  korean: "{one}행과 {other}행의 내용이 서로 달라요. 하나만 남겨 주세요."
same_person_row:
  cause: the same person as row {row}
  remedy: merged into it
  korean: "{row}행과 같은 사람이에요. 하나로 합쳤어요."
conflicting_rows:
  cause: these share a number, tag or name but differ
  remedy: all were kept
  korean: 번호나 이름은 같은데 내용이 달라요. 모두 남겼어요.
unknown_table:
  cause: there is no table "{kind}"
  remedy: the tables are {known}
  korean: ‘{kind}’ 자료는 없어요.
asset_unnamed:
  cause: no tag, name, model or category
  korean: 자산번호, 자산명, 모델, 분류가 모두 비어 있어요.
quantity_not_whole_number:
  cause: quantity is not a whole number
  korean: 수량이 정수가 아니에요.
unknown_asset_status:
  cause: the status is not a known one (사용중, 재고, 수리중, 폐기, 분실)
  remedy: counted as owned
  korean: 모르는 상태값이라 보유 중으로 봤어요. 읽을 수 있는 값은 사용중, 재고, 수리중, 폐기, 분실이에요.
unknown_person_status:
  cause: the status is not a known one (재직, 휴직, 퇴사, 입사예정)
  remedy: counted as employed
  korean: 모르는 상태값이라 재직으로 봤어요. 읽을 수 있는 값은 재직, 휴직, 퇴사, 입사예정이에요.
unknown_project_status:
  cause: the status is not a known one (예정, 진행중, 보류, 완료)
  remedy: shown as written
  korean: 모르는 상태값이라 적힌 그대로 보여 줘요. 읽을 수 있는 값은 예정, 진행중, 보류, 완료예요.
not_date_left_empty:
  cause: "{field} is not a date and was left empty"
  korean: ‘{field}’ 값이 날짜가 아니어서 비워 뒀어요.
not_email_address_left:
  cause: "{field} is not an e-mail address and was left empty"
  korean: ‘{field}’ 값이 이메일 주소가 아니어서 비워 뒀어요.
rounded_spreadsheet_left_empty:
  cause: "{field} was rounded by a spreadsheet (as in 6.4E+15) and was left empty"
  korean: ‘{field}’ 값이 6.4E+15처럼 반올림되어 있어서 비워 뒀어요.
dates_read_year_first:
  cause: dates such as {date} were read year first
  remedy: "--date-order changes that"
  korean: "{date} 같은 날짜는 년/월/일 순서로 읽었어요. 다르다면 아래에서 날짜 순서를 골라 주세요."
row_date_ambiguous:
  cause: "row {row}: the date {date} is ambiguous"
  remedy: pass --date-order {orders}
  korean: "{row}행: 날짜 {date}의 월과 일을 구분할 수 없어요. 아래에서 날짜 순서를 골라 주세요."
no_question:
  cause: no question
  korean: 질문이 없어요.
no_answer:
  cause: no answer
  korean: 답변이 없어요.
marked_not_published:
  cause: marked as not published
  korean: 비공개로 표시된 항목이에요.
unknown_audience:
  cause: the audience is not employees (임직원), public (외부 공개) or hr (인사팀)
  korean: 공개 범위는 임직원, 외부 공개, 인사팀 가운데 하나로 적어 주세요.
link_not_web_address:
  cause: the link is not a web address (https://…) and was left empty
  korean: 링크가 웹 주소(https://…)가 아니어서 비워 뒀어요.
person_unnamed:
  cause: no employee number, name or e-mail
  korean: 사번, 이름, 이메일이 모두 비어 있어요.
not_an_absence:
  cause: it was not approved, or is work rather than an absence
  korean: 승인되지 않았거나 부재가 아닌 근무예요.
absence_without_days:
  cause: it has no clear first and last day
  korean: 시작일과 종료일을 알 수 없어요.
not_annual_leave:
  cause: not annual leave
  korean: 연차가 아닌 휴가예요.
remaining_worked_out:
  cause: remaining is not given and was worked out as granted minus used
  korean: 잔여 일수가 없어서 부여 일수에서 사용 일수를 빼서 구했어요.
remaining_disagrees:
  cause: remaining is not granted minus used
  remedy: it is answered as written
  korean: 잔여 일수가 부여에서 사용을 뺀 값과 달라요. 적힌 그대로 안내해요.
no_remaining_days:
  cause: no remaining days
  korean: 잔여 일수가 없어요.
granted_used_empty:
  cause: granted or used is empty
  remedy: only the remaining days are known
  korean: 부여나 사용 일수가 비어 있어요. 잔여 일수만 안내해요.
total_days_ambiguous:
  cause: no remaining days, and the total may or may not hold the days carried over
  korean: 잔여 일수가 없고, 총 연차에 이월분이 들어 있는지 알 수 없어요.
not_number_days:
  cause: "{field} is not a number of days"
  korean: ‘{field}’ 값을 일수로 읽을 수 없어요. 1.5처럼 일 단위로 적어 주세요.
no_year:
  cause: no year
  remedy: the balance counts as of the day of the import
  korean: 연도가 없어요. 올린 날을 기준으로 봐요.
not_a_year:
  cause: year is not a year
  korean: 연도를 읽을 수 없어요.
no_name:
  cause: no name
  korean: 이름이 없어요.
vacancy:
  cause: a vacancy
  korean: 공석이에요.
has_left_unclear:
  cause: has_left is neither yes nor no
  remedy: counted as employed
  korean: 퇴사 여부를 알 수 없어서 재직으로 봤어요. Y나 N으로 적어 주세요.
no_project_name:
  cause: no project name
  korean: 프로젝트명이 없어요.
restricted_project:
  cause: marked as restricted, and every employee can ask about an imported project
  korean: 비공개 프로젝트예요. 올린 프로젝트는 임직원 누구나 물어볼 수 있어서 뺐어요.

# Search
passages_no_embedding:
  cause: "{left} passages have no embedding ({cause})"
  remedy: import again to resume
  korean: 조항 {left}개는 임베딩을 만들지 못했어요. ({cause}) 다시 올리면 이어서 만들어요.
synonym_length:
  cause: a synonym needs 2 to {most} Korean or Latin letters, unlike {word!r}
  korean: 동의어는 한글이나 영문 2~{most}자로 적어 주세요.
synonym_is_same_word:
  cause: "{word!r} and {meaning!r} are the same word to the search"
  korean: 두 말은 검색할 때 이미 같은 말로 봐요.

# The followed folder
sync_which_table:
  cause: its name does not say which table it is
  korean: 어떤 표인지 파일 이름으로는 알 수 없어요.
sync_sheet_is_marked:
  cause: it is marked {mark}, and a table is not for HR alone
  korean: ‘{mark}’ 표시가 있어요. 표로 반영하면 직원들도 조회할 수 있어요.
sync_sheet_is_older:
  cause: a later file has filled this table
  korean: 더 나중에 저장한 파일이 이미 반영돼 있어요.
sync_many_rows_go:
  cause: "{going} of the table's {before} rows would go"
  korean: "{before:,}행 가운데 {going:,}행이 빠지거나 퇴사자로 바뀌어요."
sync_most_rows_change:
  cause: over half of the rows would change
  korean: 행의 절반 넘게 바뀌어요.
sync_many_rows_skipped:
  cause: "{count} of its rows would be skipped"
  korean: 읽지 않고 건너뛰는 행이 {count:,}개예요.
sync_field_emptied:
  cause: every {field} would be lost
  korean: ‘{field}’ 값이 모두 사라져요.
sync_unclear:
  cause: it may or may not be an edition of {title!r}
  korean: ‘{title}’의 새 판인지 다른 문서인지 분명하지 않아요.
sync_sections_go:
  cause: it lacks {count} sections of the edition in force
  korean: 지금 판에 있는 항목 {count}개가 이 파일에는 없어요.
sync_file_is_gone:
  cause: the file has left the folder, and its document is still quoted
  korean: 폴더에서 파일이 사라졌어요. 문서는 아직 답변에 쓰고 있어요.
