import Foundation

extension NotificationCenter {
    /// Sends the notifications of a name, from one object or from all. One that has no demand is dropped.
    ///
    ///     NotificationCenter.default.publisher(for: .settingsChanged).sink { _ in reload() }
    public func publisher(for name: Notification.Name, object: AnyObject? = nil) -> Publisher {
        Publisher(center: self, name: name, object: object)
    }

    /// The publisher that `publisher(for:object:)` returns.
    public struct Publisher: Signals.Publisher {
        /// The type of the values.
        public typealias Output = Notification
        /// It never fails.
        public typealias Failure = Never

        /// The centre that is observed.
        public let center: NotificationCenter
        /// The name of the notifications.
        public let name: Notification.Name
        /// Their sender, or `nil` for any.
        public let object: AnyObject?

        /// Creates the publisher.
        public init(center: NotificationCenter, name: Notification.Name, object: AnyObject? = nil) {
            self.center = center
            self.name = name
            self.object = object
        }

        /// Attaches a subscriber.
        public func receive(subscriber: some Subscriber<Notification, Never>) {
            Producer { emitter in
                nonisolated(unsafe) let emitter = emitter
                let observer = center.addObserver(forName: name, object: object, queue: nil) {
                    emitter.offer($0)
                }
                return AnyCancellable { center.removeObserver(observer) }
            }
            .subscribe(subscriber)
        }
    }
}
