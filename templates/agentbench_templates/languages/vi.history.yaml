history:
  heading: Cập nhật
  runs: Mọi kết quả
  current: hiện hành
  superseded: đã được thay thế
  first: Lần đo đầu tiên.
  folded: Đã đo thêm {count} lần mà không thấy thay đổi, gần nhất vào {date}.
  releases: 'Bản phát hành: {names}.'
  older: 'Các cập nhật cũ hơn không được hiển thị. Lệnh sau giải thích khác biệt giữa hai lần chạy bất kỳ:'
  note: Ghi chú của tác giả, {date}
  csv: Mọi lần chạy kèm thư mục dữ liệu gốc, dạng CSV
  date: Ngày
  release: Bản phát hành hoặc commit
  result: Kết quả
  state: Trạng thái
  chart: '{what} qua {count} lần chạy gần nhất, kết thúc ở: {rows}. Số điểm ngắt của chuỗi: {breaks}.'
  chart_key: 'Mỗi điểm là một lần chạy. Đường nét đứt là điểm ngắt: số liệu ở hai bên đo những thứ khác nhau. Điểm rỗng là lần chạy chưa hoàn tất.'
  more: '{count} mục khác'
  unchanged: Kết quả không thay đổi.
  undetected: Không phát hiện thay đổi.
  incomplete: Một trong hai lần chạy chưa hoàn tất.
  break: 'Chuỗi số liệu bị ngắt tại đây: số liệu trước và sau không đo cùng một thứ.'
  same: 'Không đổi: {names}.'
  part:
    corpus: kho mã
    cases: các trường hợp
    tool: các công cụ đã ghim
    tokenizer: bộ tách token
  shift: '{arm} so với {baseline} đổi từ {before} thành {after}.'
  shift_still: '{arm} so với {baseline}: không phát hiện thay đổi (trước là {before}, nay là {after}).'
  no_figure: không có số liệu
  from_baseline: 'Phần do mốc so sánh, hệ số {factor}: {name} đổi từ {before} thành {after} {what}.'
  from_arm: 'Phần do công cụ, hệ số {factor}: {name} đổi từ {before} thành {after} {what}.'
  side_same: '{name} không góp phần nào: vẫn ở mức {after} {what}.'
  from_cases: Phần do các trường hợp chỉ được tính ở một trong hai lần chạy, hệ số {factor}.
  typical: Các giá trị này là trung bình nhân trên {count} trường hợp được tính ở cả hai lần chạy.
  move: '{what}, {arm}: từ {before} thành {after}, tính trung bình trên {count} trường hợp.'
  move_range: '{what}, {arm} với {case}: từ {before} thành {after} (trung vị; hai khoảng không chồng lấn).'
  move_mixed: '{what}, {arm}: từng trường hợp có thay đổi, nhưng trung bình vẫn là {after}.'
  more_moves: 'Số liệu khác có thay đổi: {count}.'
  lost: '{arm} không còn đạt: {names}.'
  gained: '{arm} nay đã đạt: {names}.'
  cause:
    measure: Cách đo đã đổi từ {before} sang {after}.
    tokenizer: Bộ tách token đã đổi từ {before} sang {after}.
    settings: 'Thiết lập của kế hoạch đã đổi: {names}.'
    machine: Máy đo đã đổi từ {before} sang {after}.
    corpus: Kho mã đã thay đổi.
    cases_added: 'Trường hợp được thêm: {names}.'
    cases_removed: 'Trường hợp bị bỏ: {names}.'
    cases_edited: 'Trường hợp đổi đầu vào hoặc kỳ vọng: {names}.'
    arm_added: Đã thêm {arm}.
    arm_removed: Đã bỏ {arm}.
    steps: Các bước của {arm} đã thay đổi.
    tool: Công cụ của {arm} đã thay đổi.
    version: Công cụ của {arm} đã đổi từ {before} sang {after}.
    conditions: '{arm} chạy trong điều kiện khác: {names}.'
    baseline: Mốc so sánh mạnh nhất của {arm} nay là {after}; trước đó là {before}.
    unrecorded: '{arm} trả lời khác đi dù không có thay đổi nào được ghi nhận: công cụ chưa được ghim đầy đủ, hoặc câu trả lời không ổn định.'
  demonstration: minh họa
badge:
  link: Kết quả chính dưới dạng huy hiệu (SVG)
  versus: '{figure} so với {baseline}'
  passed: đạt {share}
  compared: so sánh được {share}
claim:
  sentence: '{text}.'
  figure: Số liệu là {text}.
  measured: Đo vào {date}.
  caveat: 'Lưu ý: {text}'
