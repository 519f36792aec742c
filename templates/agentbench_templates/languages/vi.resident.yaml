measure:
  resident: Chi phí của một trình trợ giúp thường trú
metric:
  rtt_p50_us: Khứ hồi, p50
  rtt_p95_us: Khứ hồi, p95
  rtt_p99_us: Khứ hồi, p99
  echo_p50_us: Mức sàn echo, p50
  echo_p95_us: Mức sàn echo, p95
  echo_p99_us: Mức sàn echo, p99
  first_response_ms: Phản hồi đầu tiên
  peak_rss_bytes: Bộ nhớ đỉnh
  cpu_us_per_request: CPU mỗi yêu cầu
  requests_validated: Yêu cầu đạt kiểm tra
resident:
  verdict: 'Thời gian khứ hồi trung vị của {arm}: {span} ({workload}).'
  span: '{low}–{high}'
  no_verdict: 'Không có số liệu cho {arm}: chỉ {passed} trên {total} lượt đo đạt.'
  support: 'Mức sàn echo: {echo}. Bộ nhớ đỉnh: {memory}. Lượt đo đạt: {rows}.'
  against:
    better: Nhanh hơn {baseline}.
    worse: Chậm hơn {baseline}.
    no_clear_difference: Không khác biệt rõ so với {baseline}.
  workload: Kiểu tải
  workloads:
    same: cùng một yêu cầu
    distinct: các yêu cầu khác nhau
  chart: 'Thời gian khứ hồi của từng lượt đo bên cạnh đối chứng echo, trên trục logarit. Trung vị: {rows}'
  chart_echo: đối chứng echo
  chart_helper: trình trợ giúp
  chart_key: Mỗi đường là một lượt đo. Thanh đậm chứa một nửa số lần khứ hồi nằm ở giữa, điểm đánh dấu là trung vị, còn đường mảnh kéo từ lần nhanh nhất đến phân vị cao nhất mà lượt đo có đủ mẫu để tính.
  ranges: Mỗi số liệu trải từ lượt đo thấp nhất đến lượt cao nhất; các lượt đo không bao giờ bị gộp chung. Mức sàn echo là kết quả khi gửi cùng các byte đó qua cat, tức chi phí của riêng đường ống và bộ đo.
  passed: Lượt đo đạt
  needs: cần {count} yêu cầu
  footprint: Khởi động, bộ nhớ và CPU
  footprint_text: 'Phản hồi đầu tiên được tính từ lúc tạo tiến trình. Bản thân agentbench, với vai trò bộ điều khiển, có bộ nhớ đỉnh {memory} và dùng {cpu} CPU mỗi lượt đo; cả hai đều không được cộng vào số liệu ở trên.'
  compared: So với mốc so sánh
  compared_text: Chỉ coi là có khác biệt khi hai khoảng không chồng lên nhau.
  requests: Các yêu cầu
  selection: 'Số dòng được chọn: {selected}. Bị loại: {excluded}. Trong số được chọn, trùng lặp nên không gửi: {duplicate}; khác nhau: {distinct}.'
  total: '{validated} trên {planned} yêu cầu dự kiến đã được trả lời và đạt kiểm tra.'
  each_row: Yêu cầu mỗi lượt đo
  distinct: Khác nhau
  repetitions: Lặp lại
  paths: Nhánh xử lý nào đã trả lời
  field: Trường
  answers: Số câu trả lời
  share: Tỷ lệ
  other_values: các giá trị khác
  rows: Từng lượt đo
  rows_text: Theo thứ tự đã chạy. Kết quả gốc còn có số đếm của từng giai đoạn và mã kiểm tra của cả hai luồng.
  stderr: Luồng lỗi chuẩn
  exit: Mã thoát
  samples: Mẫu đo
  method: Mỗi lượt đo là một tiến trình mới, mỗi lúc chỉ xử lý một yêu cầu. Thời gian khứ hồi tính từ trước khi ghi đến khi nhận trọn dòng trả lời; việc kiểm tra câu trả lời không tính vào đó. Cứ cách một lần lặp, thứ tự chạy lại được đảo ngược. Lượt đo thất bại không bao giờ được chạy lại, và các lượt sau nó không được bắt đầu.
  phases: Các giai đoạn của một lượt đo
  phase_counts: 1 phản hồi đầu tiên, {warmup} để làm nóng, {timed} được tính giờ
  command: Lệnh của {arm}
  select: Điều kiện chọn dòng
  expect: Điều kiện kiểm tra mỗi câu trả lời
  methods: Cách đọc bộ nhớ và CPU
limitation:
  cost_only: Phép đo này chỉ đo thời gian và bộ nhớ. Nó không cho thấy độ chính xác hay mức tiết kiệm token.
  repeated_requests: 'Các yêu cầu bị lặp lại, điều này có lợi cho trình trợ giúp có bộ nhớ đệm. Trong {total} yêu cầu của một lượt đo, có nhiều nhất {count} yêu cầu khác nhau.'
  all_fallback: Với kiểu tải “{workload}”, mọi yêu cầu trong một lượt đo của {arm} đều đi vào nhánh dự phòng, nên lượt đó không nói lên gì về nhánh chính.
  few_samples: p{percent} cần {needed} yêu cầu được tính giờ trong mỗi lượt đo, nhưng kế hoạch này chỉ có {count}.
  sampled_memory: Bộ nhớ được lấy mẫu vì nền tảng này không lưu mức đỉnh. Một đỉnh ngắn có thể bị bỏ sót.
  left_processes: Ở {count} trên {total} lượt đo, {arm} để lại tiến trình đang chạy và chúng phải bị buộc dừng.
  timed_stderr: Ở {count} trên {total} lượt đo, {arm} ghi ra luồng lỗi chuẩn trong lúc tính giờ; việc đọc luồng này làm tăng thời gian khứ hồi.
  no_echo: Ở {count} trên {total} lượt đo của {arm}, đối chứng echo thất bại nên không có mức sàn.
  busy_machine: Ở {count} trên {total} lượt đo của {arm}, ngay cả đối chứng echo cũng có đuôi dài. Có lẽ máy đang bận, nên p95 và p99 phản ánh điều đó nhiều hơn là trình trợ giúp.
