measure:
  retrieval: Tìm đúng tệp
amount:
  estimated_context_tokens: token ngữ cảnh ước tính
metric:
  precision: Độ chính xác
  candidates: Tệp ứng viên
  candidate_reduction: Mức giảm số tệp so với kho mã
  estimated_context_tokens: Token ngữ cảnh
  estimated_token_reduction: Mức giảm token so với kho mã
  reciprocal_rank: Nghịch đảo thứ hạng
  ndcg_at_10: nDCG@10
  answer_tokens: Token trong câu trả lời
  query_ms: Thời gian truy vấn
retrieval:
  figure: '{ratio} ở {pairs} trường hợp, độ bao phủ {recall}'
  recall_alone: độ bao phủ {recall}
  verdict: '{arm} có độ bao phủ {recall}, so với {other} của {baseline}. {saving}'
  estimate: 'Token ngữ cảnh là số byte của các tệp ứng viên chia cho {divisor}, làm tròn lên. Đây là ước tính kích thước có thể lặp lại, không phải hóa đơn của nhà cung cấp: nó không tính bộ nhớ đệm, chi phí giao thức và lời nhắc hệ thống. Bên cạnh là số token do bộ tách token đếm trên cùng các tệp đó.'
  savings: Mức tiết kiệm khi cả hai phương án đạt độ bao phủ {recall}
  paired_recall: Độ bao phủ, ghép cặp trên mọi trường hợp
  quality: Chất lượng của các tệp ứng viên
  quality_text: Trung bình trên các trường hợp mà mỗi phương án đã trả lời, dù đạt hay không. Quét toàn bộ không có thứ tự nên không có chỉ số xếp hạng.
  answered: Đã trả lời
  size: Kích thước của các tệp ứng viên
  size_text: 'Trung bình trên cùng các trường hợp đó. Đây là kích thước, không phải mức tiết kiệm: phương án bỏ sót tệp cũng trông nhỏ.'
  by_tokens: Độ bao phủ theo ngân sách token
  by_tokens_text: Các tệp ứng viên được đọc trọn vẹn theo thứ tự, cho đến khi tệp tiếp theo vượt ngân sách. Càng cao và càng về bên trái càng tốt. Toàn bộ kho mã ước tính có {tokens} token.
  tokens_axis: Số token ước tính đã đọc (thang logarit)
  by_rank: Độ bao phủ theo số tệp đã đọc
  rank_axis: k ứng viên đầu tiên
  chart: '{title}. Độ bao phủ cuối cùng: {rows}'
  cost: Chi phí của chỉ mục
  cost_text: Mỗi thời gian lập chỉ mục là một lần đo, và lần đầu của công cụ gồm cả thời gian khởi động. Lần cập nhật gia tăng diễn ra sau khi sửa một tệp. Phương án tích hợp trả lời ngay trong tiến trình, còn công cụ trả lời qua pipe hoặc socket.
  first_index: Lập chỉ mục lần đầu
  update: Sau khi sửa một tệp
  median_query: Truy vấn (trung vị)
  cached: đo khi tạo chỉ mục đã lưu đệm
  rebuilds: lập lại toàn bộ chỉ mục
  missed: Các tệp bị bỏ sót
  labels: Nguồn gán nhãn
  labels_line: 'Nguồn gán nhãn các tệp mong đợi: {labels}'
  source:
    people: con người
    model: mô hình ngôn ngữ
    history: lịch sử git
    tool: chính công cụ được đo
    unknown: không nêu
  confirmed: đã được xác nhận độc lập
  method: Mỗi phương án nhận một tác vụ bằng lời và nêu các tệp ứng viên. {limit} đường dẫn khác nhau đầu tiên được chấm theo các tệp mà trường hợp đó mong đợi; quét toàn bộ không bị cắt. Đường dẫn không tồn tại làm giảm độ chính xác.
  arm:
    full-scan: Mọi tệp trong kho mã.
    filename-search: Chỉ so các từ của tác vụ với tên tệp và thư mục.
    bm25: BM25 trên đường dẫn và nội dung, có tách định danh.
limitation:
  labels_unknown: Kế hoạch không nêu ai đã chọn các tệp mong đợi.
  labels_from_tool: Các tệp mong đợi do chính công cụ được đo tạo ra, nên độ bao phủ chỉ cho thấy nó khớp với chính mình.
  labels_by_model: Các tệp mong đợi do mô hình gán nhãn và chưa được xác nhận độc lập.
  labels_from_history: Các tệp mong đợi là những tệp mà commit đã sửa; một tác vụ có thể cần đọc thêm tệp khác.
  full_scan_only: Mốc so sánh duy nhất đọc toàn bộ kho mã. Không tác tử nào làm vậy, nên mức tiết kiệm bị phóng đại.
  small_corpus: Mỗi phương án được nêu {limit} trong số chỉ {total} tệp, nên chọn ngẫu nhiên cũng tìm được một phần đáng kể các tệp mong đợi.
  limit_too_low: 'Số trường hợp mong đợi quá nhiều tệp nên không thể đạt trong giới hạn {limit}: {count}.'
  task_names_file: Ở {count} trong {total} trường hợp, tác vụ ghi rõ đường dẫn của một tệp mong đợi nên rất dễ tìm.
  recorded_run: '{arm} được đọc từ một tệp TREC; chưa kiểm tra tệp đó được tạo thế nào và trên mã nào.'
  missing_query: Tệp TREC của {arm} không có dòng nào cho {count} trong {total} quan sát; chúng được 0 điểm.
  unknown_queries: Đã bỏ qua {count} truy vấn trong tệp TREC của {arm} không thuộc kế hoạch này, chẳng hạn “{query}”.
  unknown_paths: Ở {count} trong {total} quan sát, {arm} nêu những đường dẫn không có trong kho mã. Chúng làm giảm độ chính xác.
  no_candidates: Ở {count} trong {total} quan sát, không tìm thấy đường dẫn nào trong câu trả lời của {arm}; chúng được 0 điểm.
  update_failed: '{arm} không cập nhật được chỉ mục sau khi sửa tệp, nên thiếu số đo thời gian này.'
